"""Turns a decoded Pillow image of any mode into upright 8-bit RGB."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from splicecore.base.arrays import BoolArray, ByteArray

Samples = NDArray[Any]

TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""What makes the stored pixels upright, by EXIF orientation."""

_STRIP_PIXELS = 1 << 18  # a strip stays in the processor's cache through its conversions
_TWELVE_BIT_PEAK = 4095
# Editors and screenshot tools leave an alpha just under 255, which no eye can tell from opaque.
_LEAST_OPAQUE = 240
_ROUNDED_ALPHA = [*range(_LEAST_OPAQUE), *[255] * (256 - _LEAST_OPAQUE)]


def is_deep_grey(image: Image.Image) -> bool:
    """Whether samples are wider than 8 bits, which Pillow's `convert` would clip."""
    return image.mode.startswith(("I", "F"))


def narrow_grey(image: Image.Image) -> tuple[Image.Image, bool]:
    """An 8-bit copy of a deep grey image, and whether it had to be brightened to be seen."""
    peak = max(_visible(samples).max().item() for _, samples in _sample_strips(image))
    is_float = image.mode == "F"
    # Instruments put 12 bits or fewer into 16, and would come out black. An 8-bit picture that
    # was widened holds only multiples of 257, and is as dark as it is meant to be.
    brightened = (
        not is_float
        and peak <= _TWELVE_BIT_PEAK
        and any((samples % 257).any() for _, samples in _sample_strips(image))
    )
    # Pillow inverts a TIFF whose zero is white only at 8 bits.
    inverted = getattr(image, "tag_v2", {}).get(ExifTags.Base.PhotometricInterpretation) == 0
    grey = Image.new("LA" if "transparency" in image.info else "L", image.size)
    for top, samples in _sample_strips(image):
        visible = _visible(samples)
        levels = _of_floats(visible, peak) if is_float else _of_integers(visible, peak, brightened)
        strip = Image.fromarray((255 - levels if inverted else levels).astype(np.uint8))
        if grey.mode == "LA":
            strip.putalpha(Image.fromarray(samples != image.info["transparency"]))
        grey.paste(strip, (0, top))
    return grey, brightened


def _sample_strips(image: Image.Image) -> Iterator[tuple[int, Samples]]:
    """Each strip's first row and samples. Whole copies of a float image would take gigabytes."""
    for top, bottom in _strips(*image.size):
        yield top, np.asarray(image.crop((0, top, image.width, bottom)))


def _strips(width: int, height: int) -> Iterator[tuple[int, int]]:
    rows = max(_STRIP_PIXELS // width, 1)
    return ((top, min(top + rows, height)) for top in range(0, height, rows))


def _visible(samples: Samples) -> Samples:
    return np.asarray(np.nan_to_num(samples, posinf=0, neginf=0).clip(0, None))


def _of_floats(samples: Samples, peak: float) -> Samples:
    white = next((white for white in (1, 255, 65535) if peak <= white * 1.5), peak)
    return np.asarray(np.rint((samples / white).clip(0, 1) * 255))


def _of_integers(samples: Samples, peak: int, brightened: bool) -> Samples:
    bits = peak.bit_length() if brightened else max(peak.bit_length(), 16)
    return samples >> (bits - 8) if bits >= 8 else samples << (8 - bits)


def upright_pixels(image: Image.Image, orientation: int) -> tuple[ByteArray, BoolArray | None]:
    """RGB (height, width, 3) over white, and which pixels let the white show, if any.

    It works strip by strip, so the result is the only full-size array that is made.
    """
    width, height = image.size[::-1] if orientation >= 5 else image.size
    rgb = np.empty((height, width, 3), np.uint8)
    transparent = np.empty((height, width), bool) if image.has_transparency_data else None
    for top, bottom in _strips(width, height):
        strip = _upright_strip(image, orientation, top, bottom)
        if transparent is not None:
            strip = strip.convert("RGBA")
            alpha = strip.getchannel("A").point(_ROUNDED_ALPHA)
            strip.putalpha(alpha)
            transparent[top:bottom] = np.asarray(alpha) < 255
            strip = Image.alpha_composite(Image.new("RGBA", strip.size, "white"), strip)
        rgb[top:bottom] = np.asarray(strip if strip.mode == "RGB" else strip.convert("RGB"))
    return rgb, transparent if transparent is not None and transparent.any() else None


def _upright_strip(image: Image.Image, orientation: int, top: int, bottom: int) -> Image.Image:
    """Rows `top` to `bottom` of the upright picture."""
    sideways = orientation >= 5
    if orientation in (3, 4, 7, 8):  # these start from the far edge of the stored picture
        length = image.width if sideways else image.height
        top, bottom = length - bottom, length - top
    strip = image.crop(
        (top, 0, bottom, image.height) if sideways else (0, top, image.width, bottom)
    )
    return strip.transpose(TURNS[orientation]) if orientation in TURNS else strip

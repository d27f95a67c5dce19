"""Turns a decoded Pillow image of any mode into upright 8-bit RGB."""

import numpy as np
from PIL import ExifTags, Image

from splicecore.base.arrays import BoolArray, ByteArray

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
    samples = np.asarray(image)
    if image.mode == "F":
        samples = np.nan_to_num(samples, posinf=0, neginf=0).clip(0)
        peak = float(samples.max())
        white = next((white for white in (1, 255, 65535) if peak <= white * 1.5), peak)
        levels, brightened = np.rint((samples / white).clip(0, 1) * 255), False
    else:
        peak = max(int(samples.max()), 0)
        # Instruments put 12 bits or fewer into 16, and would come out black. An 8-bit picture
        # that was widened holds only multiples of 257, and is as dark as it is meant to be.
        brightened = peak <= _TWELVE_BIT_PEAK and bool((samples % 257).any())
        bits = peak.bit_length() if brightened else max(peak.bit_length(), 16)
        visible = samples.clip(0, None)
        levels = visible >> (bits - 8) if bits >= 8 else visible << (8 - bits)
    if getattr(image, "tag_v2", {}).get(ExifTags.Base.PhotometricInterpretation) == 0:
        levels = 255 - levels  # a TIFF whose zero is white, which Pillow inverts only at 8 bits
    grey = Image.fromarray(levels.astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(samples != image.info["transparency"]))
    return grey, brightened


def upright_pixels(image: Image.Image, orientation: int) -> tuple[ByteArray, BoolArray | None]:
    """RGB (height, width, 3) over white, and which pixels let the white show, if any.

    It works strip by strip, so the result is the only full-size array that is made.
    """
    width, height = image.size[::-1] if orientation >= 5 else image.size
    rgb = np.empty((height, width, 3), np.uint8)
    transparent = np.empty((height, width), bool) if image.has_transparency_data else None
    rows = max(_STRIP_PIXELS // width, 1)
    for top in range(0, height, rows):
        bottom = min(top + rows, height)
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

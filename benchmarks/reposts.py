"""What the web does to a photo, and edits whose place is known."""

import cv2
import numpy as np
from PIL import Image, ImageEnhance

from benchmarks import layouts
from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.imaging.encoding import encode
from splicecore.synthesis import composites

KINDS = ("plain", "toned", "mirrored", "turned", "bordered", "screenshot", "thumbnail")
FRAMES = (*layouts.SCREENS, "meme", "captioned")
EDITS = ("pasted", "cloned", "erased")


def repost(rgb: ByteArray, kind: str, rng: np.random.Generator) -> bytes:
    """A file of the photo, cropped by up to 12% a side, shrunk to 50–85% and saved at 60–85.

    `kind` is one of `KINDS` and says what else happens. A thumbnail is whole and 160 px wide.
    """
    height, width = rgb.shape[:2]
    if kind == "thumbnail":
        return encode(composites.rescale(rgb, 160 / max(height, width)), "JPEG", quality=75)
    if kind == "turned":
        turned = Image.fromarray(rgb).rotate(rng.uniform(-6, 6), Image.Resampling.BICUBIC)
        inner = np.asarray(turned)[height // 10 : -height // 10, width // 10 : -width // 10]
        rgb = np.rot90(inner, int(rng.integers(4)))
    else:
        margins = rng.uniform(0, 0.12, 4) * (height, height, width, width)
        top, bottom, left, right = margins.astype(int)
        rgb = rgb[top : height - bottom, left : width - right]
    rgb = composites.rescale(rgb, min(rng.uniform(0.5, 0.85), 1600 / max(rgb.shape)))
    if kind == "toned":
        rgb = _toned(rgb, rng)
    elif kind == "mirrored":
        rgb = rgb[:, ::-1]
    elif kind == "bordered":
        border, shade = int(rng.integers(6, 60)), int(rng.choice([0, 128, 255]))
        rgb = np.pad(rgb, [(border, border)] * 2 + [(0, 0)], constant_values=shade)
    elif kind == "screenshot":
        return layouts.screenshot(rgb, int(rng.integers(1000))).data
    return encode(rgb, "JPEG", quality=int(rng.integers(60, 86)))


def framed(rgb: ByteArray, seed: int) -> bytes:
    """The photo in a frame that depends only on the seed and on the photo's size."""
    frame = FRAMES[seed % len(FRAMES)]
    if frame in layouts.SCREENS:
        return layouts.screenshot(rgb, seed, frame).data
    return (layouts.meme if frame == "meme" else layouts.captioned)(rgb, seed).data


def edit(
    rgb: ByteArray, donor: ByteArray, kind: str, rng: np.random.Generator
) -> tuple[ByteArray, BoolArray]:
    """The photo with one of `EDITS` on 1–10% of it, and that area. It lies clear of any crop."""
    height, width = rgb.shape[:2]
    mask = np.zeros((height, width), bool)
    middle = mask[height // 7 : -height // 7, width // 7 : -width // 7]
    middle[:] = composites.blob_mask(middle.shape, rng.uniform(0.02, 0.2), rng)
    if kind == "pasted":
        source = cv2.resize(donor, (width, height), interpolation=cv2.INTER_AREA)
    elif kind == "cloned":
        source = np.roll(rgb, (height // 4, width // 3), axis=(0, 1))
    else:
        small = composites.rescale(rgb, 200 / width)
        hole = cv2.resize(mask.astype(np.uint8), small.shape[1::-1])
        source = cv2.resize(cv2.inpaint(small, hole, 3, cv2.INPAINT_TELEA), (width, height))
    return composites.paste(rgb, np.asarray(source, np.uint8), mask), mask


def _toned(rgb: ByteArray, rng: np.random.Generator) -> ByteArray:
    """Another gamma, white balance, contrast and saturation. One in five turns grey."""
    curved = 255 * (rgb / 255) ** rng.uniform(0.7, 1.4) * rng.uniform(0.9, 1.1, 3)
    picture = Image.fromarray(curved.clip(0, 255).astype(np.uint8))
    picture = ImageEnhance.Contrast(picture).enhance(rng.uniform(0.8, 1.3))
    saturation = 0 if rng.random() < 0.2 else rng.uniform(0.6, 1.5)
    return np.asarray(ImageEnhance.Color(picture).enhance(saturation))

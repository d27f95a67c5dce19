"""Splices with known masks, for training, benchmarks, examples and the workshop."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo

FEATHER = 1.5


@dataclass(frozen=True)
class Treatment:
    """What happens to a picture after the edit: a rescale, then a save (lossless or JPEG)."""

    scale: float = 1.0
    quality: int | None = None

    def apply(self, rgb: ByteArray) -> Photo:
        rgb = rescale(rgb, self.scale)
        if self.quality is None:
            return Photo.from_pixels(rgb)
        return load_photo(encode(rgb, "JPEG", quality=self.quality))

    def apply_to_mask(self, mask: BoolArray) -> BoolArray:
        return rescale(mask.astype(np.uint8) * np.uint8(255), self.scale) > 127


def rescale(pixels: ByteArray, scale: float) -> ByteArray:
    if scale == 1:
        return pixels
    height, width = pixels.shape[:2]
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    return np.asarray(Image.fromarray(pixels).resize(size, Image.Resampling.LANCZOS))


def random_crop(
    rgb: ByteArray, shape: tuple[int, int], rng: np.random.Generator, align: int = 1
) -> ByteArray:
    """A crop of `shape` (height, width) whose corner lies on a multiple of `align` pixels."""
    top, left = (
        align * int(rng.integers((have - want) // align + 1))
        for have, want in zip(rgb.shape[:2], shape, strict=True)
    )
    return rgb[top : top + shape[0], left : left + shape[1]]


def blob_mask(shape: tuple[int, int], share: float, rng: np.random.Generator) -> BoolArray:
    """A smooth random blob that covers about `share` of `shape`, placed at random."""
    angles = np.linspace(0, 2 * np.pi, 180, endpoint=False)
    radius = np.ones_like(angles)
    for lobes in range(2, 7):
        radius += rng.uniform(0, 0.5 / lobes) * np.cos(lobes * angles + rng.uniform(0, 2 * np.pi))
    outline = np.column_stack([radius * np.cos(angles), radius * np.sin(angles)])
    outline *= np.sqrt(share * shape[0] * shape[1] / cv2.contourArea(outline.astype(np.float32)))
    outline -= outline.min(axis=0)
    outline += rng.random(2) * (np.array(shape[::-1]) - outline.max(axis=0))
    mask = np.zeros(shape, np.uint8)
    cv2.fillPoly(mask, [outline.round().astype(np.int32)], (1,))
    return mask > 0


def paste(
    host: ByteArray, donor: ByteArray, mask: BoolArray, feather: float = FEATHER
) -> ByteArray:
    """`host` with the pixels of `donor` under `mask`; all three have the same height and width."""
    alpha = mask.astype(np.float32)
    if feather > 0:
        alpha = np.asarray(cv2.GaussianBlur(alpha, (0, 0), feather), np.float32)
    return np.asarray(cv2.blendLinear(donor, host, alpha, 1 - alpha), np.uint8)

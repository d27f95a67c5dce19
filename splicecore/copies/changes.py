"""Where two aligned copies differ by more than their compression explains."""

import cv2
import numpy as np
from scipy import ndimage

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.grids import blur
from splicecore.base.scoremap import Scale
from splicecore.copies.tone import LUMA

SCALE = Scale(low=0, high=3, threshold=1)

# What two copies may differ by, in grey levels: a floor, and a share of the local contrast.
_DETAIL_FLOOR, _DETAIL_SHARE, _DETAIL_NOISES = 3.6, 0.42, 3.6
_SHADE_FLOOR, _SHADE_SHARE, _SHADE_NOISES = 14.0, 0.36, 6.0
_COLOUR_FLOOR, _COLOUR_SHARE, _COLOUR_NOISES = 14.0, 0.8, 4.8
_MOST_NOISE = 2  # In floors. Compression does no more; beyond it, most of the picture is new.
_EXTENT = 0.42  # A region reaches out from its core as far as scores stay above this.
_SMALLEST_CORE = 24  # Pixels of the overlap.
_CHROMA = np.array([[-0.169, -0.331, 0.5], [0.5, -0.419, -0.081]], np.float32)


def change_scores(one: FloatArray, other: FloatArray, inside: BoolArray) -> FloatArray:
    """How much each pixel differs, as a multiple of what copies of this quality may.

    Args:
        one, other: The copies (height, width, 3), as `tone.matched` gives them.
        inside: The pixels to compare. All others count as equal.
    """
    here, there = one @ LUMA, other @ LUMA
    gap = (here - there) * inside
    shade = blur(gap, 2.5)
    detail = np.sqrt(blur(np.square(gap - shade), 2.5))
    contrast = np.sqrt(np.minimum(_variance(here), _variance(there)))

    # Files hold colour at half the resolution, and far more coarsely.
    tints = [cv2.transform(cv2.pyrDown(each), _CHROMA).astype(np.float32) for each in (one, other)]
    few = inside[::2, ::2]
    colour = _length(blur((tints[0] - tints[1]) * few[..., None], 1.5))
    vividness = np.minimum(
        *(np.sqrt(_variance(tint).sum(axis=-1)) + 0.25 * _length(tint) for tint in tints)
    )

    def allowed(gaps: FloatArray, where: BoolArray, floor: float, noises: float) -> float:
        # The lower third, since an edit may cover more than half of the picture.
        noise = noises * float(np.quantile(gaps[where][::7], 0.33))
        return float(np.hypot(floor, min(noise, _MOST_NOISE * floor)))

    shade = np.abs(shade)
    detail /= allowed(detail, inside, _DETAIL_FLOOR, _DETAIL_NOISES) + _DETAIL_SHARE * contrast
    shade /= allowed(shade, inside, _SHADE_FLOOR, _SHADE_NOISES) + _SHADE_SHARE * contrast
    colour /= allowed(colour, few, _COLOUR_FLOOR, _COLOUR_NOISES) + _COLOUR_SHARE * vividness
    colour = np.asarray(cv2.resize(colour, inside.shape[::-1]), np.float32)
    return np.asarray(np.sqrt(detail**2 + shade**2 + colour**2) * inside, np.float32)


def changed_pixels(scores: FloatArray) -> BoolArray:
    """Whole regions: each has a core above the threshold, and no small holes."""
    # Scores are blurred, so a strong change spills over. Its edge is where they have halved.
    reached = (scores > _EXTENT) & (scores > 0.45 * cv2.dilate(scores, _disc(4)))
    labels, count = ndimage.label(reached, np.ones((3, 3)))
    cores = np.bincount(labels[reached & (scores > SCALE.threshold)], minlength=count + 1)
    marked = (cores >= _SMALLEST_CORE)[labels]
    if not marked.any():
        return np.asarray(marked)
    closed = cv2.morphologyEx(marked.astype(np.uint8), cv2.MORPH_CLOSE, _disc(7)) > 0
    return _without_small_holes(closed)


def _without_small_holes(marked: BoolArray) -> BoolArray:
    """An edit matches the old pixels here and there by chance. A large hole is what was kept."""
    holes, _ = ndimage.label(ndimage.binary_fill_holes(marked) & ~marked)
    is_small = np.bincount(holes.ravel()) < min(0.01 * marked.size, 0.25 * marked.sum())
    return np.asarray(marked | (is_small[holes] & (holes > 0)))


def _variance(values: FloatArray) -> FloatArray:
    mean = cv2.blur(values, (11, 11))
    return np.asarray((cv2.blur(values * values, (11, 11)) - mean * mean).clip(0), np.float32)


def _length(vectors: FloatArray) -> FloatArray:
    return np.asarray(np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2))


def _disc(radius: int) -> cv2.typing.MatLike:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1))

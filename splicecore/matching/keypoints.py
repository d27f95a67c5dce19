"""Points that can be found again after a crop, a rescale, a turn or a mirroring.

SIFT (Lowe, 2004), with the descriptors' square roots (Arandjelović and Zisserman, 2012).
"""

from dataclasses import dataclass

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray, IntArray
from splicecore.matching import warping

_CONTRAST = 0.012  # Of a picture whose contrast has been evened out. OpenCV's default is 0.04.
_MOST_ENLARGED = 3
_LENGTH = 512  # Of a descriptor, so that its entries fit in bytes.
_MIRRORING = np.arange(128).reshape(4, 4, 8)[::-1, :, -np.arange(8)].ravel()


@dataclass(frozen=True, eq=False)
class Keypoints:
    points: FloatArray
    """x and y (n, 2) in the picture's own pixels, the most prominent first."""
    sizes: FloatArray
    """Diameters (n,) in the same pixels."""
    angles: FloatArray
    """The direction (n,) in which the picture gets brighter, in radians from x towards y."""
    descriptors: ByteArray
    """(n, 128)"""
    pixel: float
    """The side of one pixel of the reduced picture that was searched: the points' precision."""

    def __len__(self) -> int:
        return len(self.points)


def find_keypoints(rgb: ByteArray, side: int, most: int, choice: int = 3) -> Keypoints:
    """At most `most` keypoints of a picture, searched at the area of a 4:3 one `side` wide.

    Args:
        rgb: Pixels, uint8 (height, width, 3).
        choice: The largest are picked from so many times `most` of the strongest.
    """
    area = warping.whole(rgb)
    zoom = min(side * np.sqrt(0.75 / (area.width * area.height)), _MOST_ENLARGED)
    small, to_small = warping.resized(rgb, warping.fitted_size(area, zoom))
    grey = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
    grey = cv2.normalize(grey, grey, 0, 255, cv2.NORM_MINMAX) if np.ptp(grey) > 8 else grey
    sift = cv2.SIFT.create(choice * most, contrastThreshold=_CONTRAST, enable_precise_upscale=True)
    found, histograms = sift.detectAndCompute(grey, None) if min(grey.shape) >= 8 else ((), None)
    table = np.array([(*k.pt, k.size, k.angle, k.response) for k in found]).reshape(-1, 5)
    x, y, sizes, degrees, responses = table.T
    # Large keypoints are the ones that a smaller copy still has.
    kept = np.argsort(-responses * sizes, kind="stable")[:most]
    counts = np.asarray(histograms)[kept] if found else np.zeros((0, 128))
    roots = np.sqrt(counts / np.maximum(counts.sum(axis=1, keepdims=True), 1))
    return Keypoints(
        warping.moved(np.column_stack([x, y])[kept], np.linalg.inv(to_small)).astype(np.float32),
        (sizes[kept] / zoom).astype(np.float32),
        np.radians(degrees[kept]).astype(np.float32),
        (roots * _LENGTH).round().clip(0, 255).astype(np.uint8),
        float(1 / zoom),
    )


def mirrored(descriptors: ByteArray) -> ByteArray:
    """The descriptors that the same points have in the picture's mirror image."""
    return descriptors[:, _MIRRORING]


def distances(first: ByteArray, second: ByteArray) -> FloatArray:
    """Between each descriptor of `first` and each of `second` (n, m), from 0 to √2."""
    one, other = (np.divide(each, _LENGTH, dtype=np.float32) for each in (first, second))
    squares = one @ (-2 * other.T)
    squares += np.square(one).sum(axis=1)[:, None]
    squares += np.square(other).sum(axis=1)
    return np.asarray(np.sqrt(squares.clip(0, None, out=squares), out=squares))


def pair_up(apart: FloatArray, ratio: float = 0.85) -> tuple[IntArray, IntArray]:
    """The rows and columns of `distances` that are each other's nearest, and clearly so."""
    if min(apart.shape) < 2:
        return np.zeros(0, np.intp), np.zeros(0, np.intp)
    rows, nearest = np.arange(len(apart)), apart.argmin(axis=1)
    best, others = apart[rows, nearest], apart.copy()
    others[rows, nearest] = np.inf
    kept = (best < ratio * others.min(axis=1)) & (best <= apart.min(axis=0)[nearest])
    return rows[kept], nearest[kept]

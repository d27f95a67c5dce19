"""Tests an alignment on the pixels, and makes it exact to a fraction of one.

Small patches from all over the overlap are followed from one picture into the other (Lucas and
Kanade, 1981). In a copy, a patch lies exactly in its place or is gone. In a second shot of the
scene, many patches are there but a little out of place.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.grids import blur
from splicecore.matching import warping
from splicecore.matching.alignment import Alignment
from splicecore.matching.overlap import overlap_of

_PATCH = 15
_PATCHES = 400
_FEWEST_PATCHES = 8
_ALIKE = 0.8  # The correlation of a patch that has been found again.
_IN_PLACE = 0.7  # Pixels of the overlap.
_PERSPECTIVE_GAIN = 1.25  # So many times more patches must fit before perspective is assumed.


@dataclass(frozen=True, eq=False)
class Refined:
    alignment: Alignment
    """Its points are the patches that lie in their place."""
    support: float
    """Their share of all the patches that were tried."""
    drift: float
    """Of the patches that were found again, the share that is out of place."""
    missed: FloatArray
    """The patches (n, 2) that do not lie in their place, in the first picture's pixels."""


def refine(first: ByteArray, second: ByteArray, matrix: FloatArray, side: int) -> Refined | None:
    """`matrix` corrected on the overlap at up to `side` pixels; None if the pixels deny it.

    Args:
        first, second: Pixels, uint8 (height, width, 3).
        matrix: (3, 3), from the pixels of `second` to those of `first`, right to a few pixels.
    """
    overlap = overlap_of(first, second, matrix, side)
    if overlap is None:
        return None
    one, other = (
        cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
        for rgb in (overlap.first, overlap.second)
    )
    starts = _corners(one, other, overlap.inside)
    if len(starts) < _FEWEST_PATCHES:
        return None
    ends, found = _follow(_texture(one), _texture(other), starts)
    if found.sum() < _FEWEST_PATCHES:
        return None
    correction, in_place = _fit(ends[found], starts[found])
    if in_place.sum() < _FEWEST_PATCHES:
        return None
    to_first = np.linalg.inv(overlap.from_first)
    exact = to_first @ correction @ overlap.from_first @ matrix
    outline = np.column_stack([warping.corners(warping.whole(second)), np.ones(4)])
    if (outline @ exact[2]).min() <= 0:  # Part of the picture would lie beyond the horizon.
        return None
    places, kept = warping.moved(starts, to_first), np.flatnonzero(found)[in_place]
    alignment = Alignment(exact / exact[2, 2], places[kept])
    shifts = warping.moved(ends[found], correction) - starts[found]
    drifted = (~in_place & _moves_with_neighbours(starts[found], shifts)).sum()
    support, drift = len(kept) / len(starts), float(drifted / (drifted + len(kept)))
    return Refined(alignment, support, drift, np.delete(places, kept, axis=0))


def _moves_with_neighbours(places: FloatArray, shifts: FloatArray) -> BoolArray:
    """Whether a patch next to each has shifted alike. One that was found by chance is alone."""
    apart = np.linalg.norm(places[:, None] - places, axis=-1)
    neighbours = np.argsort(apart, axis=1)[:, 1:5]
    unlike = np.linalg.norm(shifts[neighbours] - shifts[:, None], axis=-1).min(axis=1)
    return np.asarray(unlike < 0.4 * np.linalg.norm(shifts, axis=-1))


def _corners(one: FloatArray, other: FloatArray, inside: BoolArray) -> FloatArray:
    """Well spread points (n, 2) at which either picture has detail."""
    room = cv2.erode(inside.astype(np.uint8), np.ones((7, 7), np.uint8), borderValue=(0,))
    spacing = max(np.sqrt(inside.sum() / _PATCHES) * 0.7, 4)
    points = cv2.goodFeaturesToTrack(blur(one + other, 1), _PATCHES, 0.004, spacing, mask=room)
    return np.asarray(() if points is None else points, np.float32).reshape(-1, 2)


def _texture(grey: FloatArray) -> ByteArray:
    """The picture with its local brightness and contrast evened out, so that tone is no matter."""
    smooth = blur(grey, 1)
    detail = smooth - cv2.blur(smooth, (13, 13))
    strength = np.sqrt(cv2.blur(detail * detail, (21, 21)).clip(0) + 2)
    return np.asarray((128 + 40 * detail / strength).clip(0, 255), np.uint8)


def _follow(one: ByteArray, other: ByteArray, starts: FloatArray) -> tuple[FloatArray, BoolArray]:
    """Where each patch of `one` lies in `other`, and whether it looks the same there."""
    ends, tracked, _ = cv2.calcOpticalFlowPyrLK(
        one, other, starts, starts.copy(), winSize=(_PATCH, _PATCH), maxLevel=1
    )
    here, there = _patches(one, starts), _patches(other, np.asarray(ends, np.float32))
    return np.asarray(ends, np.float32), (tracked.ravel() > 0) & ((here * there).sum(1) > _ALIKE)


def _patches(picture: ByteArray, centres: FloatArray) -> FloatArray:
    """One row per patch, of mean 0 and length 1."""
    down, across = (np.indices((_PATCH, _PATCH), np.float32) - _PATCH // 2).reshape(2, -1)
    x, y = centres[:, :1] + across, centres[:, 1:] + down
    values = cv2.remap(picture, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    centred = values - np.mean(np.asarray(values, np.float32), axis=1, keepdims=True)
    return np.asarray(centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-6))


def _fit(ends: FloatArray, starts: FloatArray) -> tuple[FloatArray, BoolArray]:
    """The matrix that takes most `ends` to their `starts`, and which ones it does."""

    def fitting(matrix: FloatArray) -> BoolArray:
        return np.asarray(np.hypot(*(warping.moved(ends, matrix) - starts).T) < _IN_PLACE)

    affine, _ = cv2.estimateAffine2D(ends, starts, ransacReprojThreshold=_IN_PLACE)
    matrix: FloatArray = np.eye(3) if affine is None else np.vstack([affine, (0, 0, 1)])
    needed = _PERSPECTIVE_GAIN * fitting(matrix).sum() + _FEWEST_PATCHES
    if needed < len(starts):
        perspective, _ = cv2.findHomography(ends, starts, cv2.RANSAC, _IN_PLACE)
        if perspective is not None and fitting(np.asarray(perspective, float)).sum() > needed:
            matrix = np.asarray(perspective, float)
    return matrix, fitting(matrix)

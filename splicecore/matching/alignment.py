"""The ways in which one picture can be laid on another, from their keypoints."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from splicecore.matching import warping
from splicecore.matching.keypoints import Keypoints, distances, mirrored, pair_up

FEWEST_POINTS = 6
_REACH = 2.5  # How far a keypoint may lie from its place, in searched pixels.
_MOST_STRETCH = 2.0
_MOST_TURN = math.radians(30)  # Between a keypoint's direction and the one that is expected.
_MOST_SIZE_RATIO = 1.6


@dataclass(frozen=True, eq=False)
class Alignment:
    matrix: FloatArray
    """(3, 3), from the second picture's pixels to the first one's."""
    points: FloatArray = field(repr=False)
    """The places (n, 2) in the first picture that bear it out."""

    @property
    def is_mirrored(self) -> bool:
        return bool(np.linalg.det(self.matrix) < 0)

    @property
    def has_perspective(self) -> bool:
        return bool(self.matrix[2, :2].any())

    @property
    def scale(self) -> float:
        """How large the second picture shows things, if the first shows them at 1."""
        return 1 / warping.zoom_of(self.matrix)

    @property
    def rotation(self) -> float:
        """Degrees, -180 to 180, by which the second is turned clockwise, after any mirroring."""
        down = np.linalg.inv(self.matrix)[:2, 1]
        return math.degrees(math.atan2(-down[0], down[1]))


def find_alignments(first: Keypoints, second: Keypoints, most: int = 2) -> list[Alignment]:
    """Affine alignments, the best supported first: up to `most` plain and `most` mirrored ones.

    There are several if part of a picture was moved, and none between unrelated pictures.
    """
    found: list[Alignment] = []
    for is_mirrored in (False, True):
        descriptors = mirrored(second.descriptors) if is_mirrored else second.descriptors
        pairs = pair_up(distances(first.descriptors, descriptors))
        fits = fit_alignments(first, second, pairs, most)
        found += [fit for fit in fits if fit.is_mirrored == is_mirrored]
    return sorted(found, key=lambda alignment: -len(alignment.points))


def fit_alignments(
    first: Keypoints, second: Keypoints, pairs: tuple[IntArray, IntArray], tries: int
) -> Iterator[Alignment]:
    """RANSAC on pairs of keypoints, again and again on the pairs that are left."""
    here, there = pairs
    for _ in range(tries):
        if len(here) < FEWEST_POINTS:
            return
        affine, inliers = cv2.estimateAffine2D(
            second.points[there], first.points[here], ransacReprojThreshold=_REACH * first.pixel
        )
        if affine is None or not np.isfinite(affine).all():
            return
        matrix, fits = np.vstack([affine, (0, 0, 1)]), inliers.ravel() > 0
        longest, shortest = np.linalg.svd(matrix[:2, :2], compute_uv=False)
        if longest < _MOST_STRETCH * shortest:
            agree = fits & _shapes_agree(first, second, (here, there), matrix)
            # One spot can hold several keypoints, which differ in direction only.
            points = np.unique(first.points[here[agree]], axis=0)
            if len(points) >= FEWEST_POINTS:
                yield Alignment(matrix, points)
        here, there = here[~fits], there[~fits]


def _shapes_agree(
    first: Keypoints, second: Keypoints, pairs: tuple[IntArray, IntArray], matrix: FloatArray
) -> BoolArray:
    """Whether `matrix` also explains each pair's sizes and directions, which chance does not."""
    here, there = pairs
    gradients = np.column_stack([np.cos(second.angles[there]), np.sin(second.angles[there])])
    x, y = (gradients @ np.linalg.inv(matrix[:2, :2])).T
    turned_alike = np.cos(np.arctan2(y, x) - first.angles[here]) > math.cos(_MOST_TURN)
    ratios = second.sizes[there] * warping.zoom_of(matrix) / first.sizes[here]
    return np.asarray(turned_alike & (np.abs(np.log(ratios)) < math.log(_MOST_SIZE_RATIO)))

"""What changed between two copies of a picture."""

import math

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.copies import changes, tone
from splicecore.copies.difference import Difference
from splicecore.copies.framing import share_only_a_frame
from splicecore.copies.placing import is_second_shot, place
from splicecore.copies.surroundings import inner_part, is_foreign, possible_pictures, without_rim
from splicecore.imaging.photo import Photo, require_photo
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.matching.alignment import Alignment
from splicecore.matching.overlap import Overlap, overlap_of

METHOD = "difference"
SIDE = 1100
"""Copies are compared at the size of the smaller one, and at most at this width for 4:3."""

_GRID_SIDE = 800


def compare(photo: Photo, other: Photo) -> Difference:
    """Where `other` shows something else than `photo`.

    Cropping, resizing, turning, mirroring, borders, tone, colour and compression are no change.
    The answer does not say which of the two is the original.

    Args:
        photo: The copy in whose pixels the map and the regions are given.
        other: Another copy, such as one from a reverse image search.

    Returns:
        The verdict "changed", "unchanged" or "unrelated", with the map and its regions.

    Raises:
        TooLittleEvidenceError: If one of them is too small or too plain to be matched.
        TypeError: If one of them is no `Photo`.

    Example:
        >>> from splicecore import load_photo
        >>> photo = load_photo("examples/tower.jpg")
        >>> edited = photo.rgb[:, ::-1].copy()
        >>> edited[100:200, 100:200] = 255, 0, 255
        >>> difference = compare(photo, Photo.from_pixels(edited))
        >>> difference.verdict, len(difference.regions), difference.alignment.is_mirrored
        ('changed', 1, True)
    """
    require_photo(photo)
    require_photo(other, "other")
    if np.array_equal(photo.rgb, other.rgb):
        return _identical(photo)
    if (placed := place(photo, other)) is None:
        return Difference("unrelated")
    if share_only_a_frame(placed, photo, other):
        return Difference("unrelated", shared_frame=True)
    alignment = placed.alignment
    if is_second_shot(placed):
        return Difference("unrelated", alignment=alignment, second_shot=True)
    if (overlap := overlap_of(photo.rgb, other.rgb, alignment.matrix, SIDE)) is None:
        return Difference("unrelated")
    scores, compared, pictures = _scores(photo, other, alignment, overlap)
    score_map = _as_map(photo, overlap, scores, compared)
    regions = tuple(score_map.regions())
    return Difference(
        "changed" if regions else "unchanged",
        score_map,
        regions,
        alignment,
        pictures=pictures,
        shared=_shared(pictures, alignment.matrix),
    )


def _scores(
    photo: Photo, other: Photo, alignment: Alignment, overlap: Overlap
) -> tuple[FloatArray, BoolArray, tuple[Box, Box]]:
    """The scores of the overlap, the pixels that count, and the picture within each copy.

    A border or a page that only one copy has is left out.
    """
    points_in_other = warping.moved(alignment.points, np.linalg.inv(alignment.matrix))
    candidates = [
        (index, box, inner_part(box, matrix, overlap.size))
        for index, (copy, points, matrix) in enumerate(
            [
                (photo, alignment.points, overlap.from_first),
                (other, points_in_other, overlap.from_second),
            ]
        )
        for box in dict.fromkeys(possible_pictures(copy, points))
        if box != warping.whole(copy.rgb)
    ]
    compared = without_rim(overlap.inside)
    core = np.logical_and.reduce([compared, *(within for *_, within in candidates)])
    if core.sum() < 0.05 * compared.sum():
        core, candidates = compared, []
    one, two = tone.matched(overlap.first, overlap.second, core)
    pictures = [warping.whole(photo.rgb), warping.whole(other.rgb)]
    own = [compared, compared]
    for index, box, within in candidates:
        if is_foreign(one, two, within, own[index]):
            pictures[index], own[index] = box, own[index] & within
    compared = own[0] & own[1]
    return changes.change_scores(one, two, compared), compared, (pictures[0], pictures[1])


def _as_map(photo: Photo, overlap: Overlap, scores: FloatArray, compared: BoolArray) -> ScoreMap:
    """The scores on a grid over the photo, above the threshold in just the changed regions."""
    limit = changes.SCALE.threshold
    marked = changes.changed_pixels(scores)
    scores = np.where(marked, np.maximum(scores, 1.01 * limit), np.minimum(scores, limit))
    scores[~compared] = np.nan
    step, (rows, cols) = _grid_of(photo)
    to_grid = warping.framing(Box(0, 0, cols * step, rows * step), (cols, rows))
    grid = cv2.warpAffine(
        scores,
        (to_grid @ np.linalg.inv(overlap.from_first))[:2],
        (cols, rows),
        flags=cv2.INTER_NEAREST,
        borderValue=(math.nan,),
    )
    shape = photo.height, photo.width
    return ScoreMap(METHOD, np.asarray(grid, np.float32), step, shape, changes.SCALE)


def _grid_of(photo: Photo) -> tuple[int, tuple[int, int]]:
    step = math.ceil(math.sqrt(photo.width * photo.height) / _GRID_SIDE)
    return step, (math.ceil(photo.height / step), math.ceil(photo.width / step))


def _shared(pictures: tuple[Box, Box], matrix: FloatArray) -> tuple[float, float]:
    first = warping.corners(pictures[0]).astype(np.float32)
    second = warping.moved(warping.corners(pictures[1]), matrix).astype(np.float32)
    both, _ = cv2.intersectConvexConvex(first, cv2.convexHull(second))
    return min(both / boxes.area(pictures[0]), 1), min(both / cv2.contourArea(second), 1)


def _identical(photo: Photo) -> Difference:
    """Equal pixels need no keypoints, and a plain picture has none."""
    step, grid = _grid_of(photo)
    shape, whole = (photo.height, photo.width), warping.whole(photo.rgb)
    score_map = ScoreMap(METHOD, np.zeros(grid, np.float32), step, shape, changes.SCALE)
    alignment = Alignment(np.eye(3), warping.corners(whole))
    return Difference("unchanged", score_map, (), alignment, False, (whole, whole), (1, 1))

"""Tells a page of text from a photo. Changed text leaves nothing that the check could see.

A placard or a shop front has lines of text too, but they are a small part of what the photo shows.
"""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.layout import sampling
from splicecore.layout.page import SMALLEST_SIDE

_WORKING_SIDE = 1100
_STROKES = np.ones((15, 15), np.uint8)  # Ink is thinner than this.
_FAINTEST = 24  # Grey levels.
_FEWEST_LETTERS = 30
_FEWEST_LINES = 3
_LARGEST_AVATAR = 160
_OF_DETAIL = 0.6  # On a screen or a plain table, text is most of all that there is to see.
_OF_AREA = 0.22  # On a patterned one, it takes up this much of the picture.


def is_document(rgb: ByteArray) -> bool:
    """Whether upright pixels, uint8 (height, width, 3), show mainly lines of text, at any tilt."""
    return any(
        of_detail > _OF_DETAIL or of_area > _OF_AREA for of_detail, of_area in _text_shares(rgb)
    )


def holds_only_text(rgb: ByteArray, panels: Iterable[Box]) -> bool:
    """Whether the picture is a document, and what was located in it only bubbles and avatars."""
    parts = (rgb[panel.slices] for panel in panels if min(panel[2:]) >= _LARGEST_AVATAR)
    return all(_is_mostly_bare(part) or is_document(part) for part in parts) and is_document(rgb)


def _is_mostly_bare(rgb: ByteArray) -> bool:
    levels = sampling.grey(sampling.sketch(rgb, 200)[0])
    edges = cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return bool((edges == 0).mean() > 0.4)


def _text_shares(rgb: ByteArray) -> Iterator[tuple[float, float]]:
    """For dark text and for light text, if there is any: its share of the detail, and of all."""
    levels = sampling.reduced(sampling.grey(rgb), _WORKING_SIDE)
    if min(levels.shape) < SMALLEST_SIDE:
        return
    for dark_on_light in levels, 255 - levels:
        if (text := _text_area(dark_on_light)) is not None:
            edges = cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
            detail = cv2.blur((edges > _FAINTEST).astype(np.float32), (21, 21)) > 0.16
            yield float((text & detail).sum() / max(detail.sum(), 1)), float(text.mean())


def _text_area(levels: ByteArray) -> BoolArray | None:
    """The lines of dark text, with the space between them."""
    paper = cv2.morphologyEx(levels, cv2.MORPH_CLOSE, _STROKES)
    depth = cv2.subtract(paper, levels)
    deepest = cv2.dilate(depth, _STROKES)
    is_plain = cv2.morphologyEx(paper, cv2.MORPH_GRADIENT, np.ones((7, 7), np.uint8)) < deepest // 3
    ink = ((depth > _FAINTEST) & (depth > deepest // 5 * 2) & is_plain).view(np.uint8)
    _, _, stats, centres = cv2.connectedComponentsWithStats(ink)
    sides = stats[:, 2:4].min(axis=1)
    are_letters = (sides >= 3) & (stats[:, 2:4].max(axis=1) < _WORKING_SIDE // 8)
    if are_letters.sum() < _FEWEST_LETTERS:
        return None
    size = float(np.quantile(sides[are_letters], 0.7))
    if (tilt := _tilt(centres[are_letters], size)) is None:
        return None
    to_level, extent = _turn(tilt, levels.shape)
    evenly_lit = cv2.divide(levels, cv2.blur(paper, (41, 41)), scale=200)
    level_ink, level_levels = (
        cv2.warpAffine(plane, to_level, extent, flags=cv2.INTER_NEAREST)
        for plane in (ink, evenly_lit)
    )
    lines = _lines(np.asarray(level_ink, np.uint8), np.asarray(level_levels, np.uint8), size)
    if lines is None:
        return None
    back = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(lines, to_level, levels.shape[::-1], flags=back) > 0)


def _tilt(centres: FloatArray, size: float) -> int | None:
    """The direction, in degrees, in which neighbouring letters mostly follow each other."""
    pairs = KDTree(centres).query_pairs(8 * size, output_type="ndarray")
    across, down = (centres[pairs[:, 0]] - centres[pairs[:, 1]]).T
    degrees = np.degrees(np.arctan2(down, across)).round().astype(int) % 180
    votes = ndimage.gaussian_filter1d(np.bincount(degrees, minlength=180) * 1.0, 2, mode="wrap")
    return int(votes.argmax()) if votes.max() > 2 * votes.mean() else None


def _turn(degrees: int, shape: tuple[int, ...]) -> tuple[FloatArray, tuple[int, int]]:
    """Its matrix, and the size that the turned picture needs."""
    matrix = cv2.getRotationMatrix2D((0, 0), degrees, 1)
    corners = np.array([[0, 0], [shape[1], 0], [0, shape[0]], shape[::-1]]) @ matrix[:, :2].T
    matrix[:, 2] = -corners.min(axis=0).round()
    width, height = np.ptp(corners, axis=0).round().astype(int).tolist()
    return np.asarray(matrix), (width, height)


def _lines(ink: ByteArray, levels: ByteArray, size: float) -> ByteArray | None:
    """The level lines of writing, each widened by its height. None if there are too few."""
    joined = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones((1, round(2.5 * size) | 1), np.uint8))
    _, labels, stats, _ = cv2.connectedComponentsWithStats(joined)
    area, count = np.zeros_like(ink), 0
    thickness = stats[:, 4] / np.maximum(stats[:, 2], 1)
    is_line = (thickness >= 3) & (thickness < 4 * size) & (stats[:, 2] > 5 * thickness)
    for label in np.flatnonzero(is_line[1:]) + 1:
        left, top, width, height, _ = stats[label].tolist()
        place = np.s_[top : top + height, left : left + width]
        line = labels[place] == label
        if _is_writing(line & (ink[place] > 0), line, thickness[label]):
            margin = round(1.2 * thickness[label]) + 3
            rows = slice(max(top - margin, 0), top + height + margin)
            around = rows, slice(max(left - margin, 0), left + width + margin)
            own = (labels[around] == label).view(np.uint8)
            widened = cv2.dilate(own, np.ones((2 * margin + 1,) * 2, np.uint8))
            if _is_on_paper(levels[around], ink[around], own):
                area[around][widened > 0] = 1
                count += width > 12 * thickness[label]
    return area if count >= _FEWEST_LINES else None


def _is_writing(letters: BoolArray, line: BoolArray, thickness: float) -> bool:
    """Whether strokes run both ways, as those of railings, slats and rows of windows do not."""
    height, width = letters.shape
    uprights = np.count_nonzero(np.diff(letters, axis=1)) / 2 / thickness
    crossings = np.count_nonzero(np.diff(letters, axis=0, prepend=False, append=False), axis=0)
    return bool(
        height < 2.6 * thickness + 0.07 * width
        and 0.2 < letters.sum() / line.sum() < 0.85
        and uprights > 0.6 * width / thickness
        and (crossings > 2).mean() > 0.15
    )


def _is_on_paper(levels: ByteArray, ink: ByteArray, line: ByteArray) -> bool:
    """Whether what lies close round the line is even, next to how dark its ink is."""
    inked = cv2.dilate(ink, np.ones((3, 3), np.uint8))
    paper = levels[cv2.dilate(line, np.ones((9, 9), np.uint8)) > inked]
    if not paper.size:
        return False
    low, middle, high = np.quantile(paper, (0.15, 0.5, 0.85))
    return bool(high - low < 0.6 * (middle - np.median(levels[(ink & line) > 0])))

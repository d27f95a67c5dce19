"""Finds level rows of letters in one even ink."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, IntArray
from splicecore.base.geometry import Box, clip_box
from splicecore.layout import boxes, sampling

_THICKEST_STROKE = np.ones((21, 21), np.uint8)
_LEAST_CONTRAST = 45
_LOWEST_LETTER = 8
_MOST_SHAPES = 400
_FEWEST_LETTERS = 3
_LONG = 6  # Fewer shapes than this line up by chance, so they must be even more regular.


@dataclass(frozen=True, eq=False)
class Row:
    box: Box
    letters: int
    is_dark: bool
    ink: BoolArray
    """All pixels of the photo that have this kind of ink."""

    @property
    def is_long(self) -> bool:
        return self.letters >= _LONG


def rows_of_letters(rgb: ByteArray) -> Iterator[Row]:
    """For a photo that is reduced to some 800 pixels. A row may come once for each kind of ink."""
    for ink, is_dark in _inks(rgb):
        for shapes in _on_one_baseline(_shapes(ink)):
            box = boxes.around(Box(*shape) for shape in shapes.tolist())
            patch = clip_box(boxes.grown(box, 3), *ink.shape[::-1])
            letters = np.zeros_like(ink[patch.slices])
            for shape in (shapes - np.array([patch.left, patch.top, 0, 0])).tolist():
                letters[Box(*shape).slices] = True
            letters &= ink[patch.slices]
            if _is_writing(shapes, letters) and _is_one_ink(rgb[patch.slices], letters, is_dark):
                yield Row(box, len(shapes), is_dark, ink)


def widened(marked: BoolArray, by: int) -> BoolArray:
    square = np.ones((2 * by + 1, 2 * by + 1), np.uint8)
    return np.asarray(cv2.dilate(marked.astype(np.uint8), square) > 0)


def _inks(rgb: ByteArray) -> Iterator[tuple[BoolArray, bool]]:
    """The pixels of white, light, vivid and dark strokes, and whether these are the dark ones."""
    levels = sampling.grey(rgb)
    yield levels > 238, False
    lighter = cv2.morphologyEx(levels, cv2.MORPH_TOPHAT, _THICKEST_STROKE) > _LEAST_CONTRAST
    yield lighter & (levels > 180), False
    red, green, blue = cv2.split(rgb)
    high, low = cv2.max(cv2.max(red, green), blue), cv2.min(cv2.min(red, green), blue)
    yield (high > 190) & (low < 70), False
    yield high < 40, True


def _shapes(ink: BoolArray) -> IntArray:
    """The boxes (count, 4) of the shapes that have the size of a letter, or of a few that touch."""
    outlines, nesting = cv2.findContours(
        ink.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE
    )
    outer = np.flatnonzero(nesting[0, :, 3] < 0).tolist() if outlines else []
    extents = [cv2.boundingRect(outlines[index]) for index in outer if len(outlines[index]) > 3]
    shapes = np.array(extents, np.int16).reshape(-1, 4)
    widths, heights = shapes[:, 2], shapes[:, 3]
    shapes = shapes[(heights >= _LOWEST_LETTER) & (heights < len(ink) / 4) & (widths < 4 * heights)]
    return np.asarray(shapes[np.argsort(-shapes[:, 3], kind="stable")[:_MOST_SHAPES]])


def _on_one_baseline(shapes: IntArray) -> Iterator[IntArray]:
    """The groups of shapes of like height that follow each other, exactly level."""
    if len(shapes) < _FEWEST_LETTERS:
        return
    left, top, width, height = shapes.T
    taller, bottom = np.maximum.outer(height, height), top + height
    gap = np.maximum.outer(left, left) - np.minimum.outer(left + width, left + width)
    follows = (
        (np.abs(np.subtract.outer(bottom, bottom)) <= 1 + taller // 30)
        & (5 * np.minimum.outer(height, height) >= 3 * taller)
        & (gap < 2 * taller)
    )
    labels = _chains(follows)
    for label in np.flatnonzero(np.bincount(labels) >= _FEWEST_LETTERS):
        members = labels == label
        level = np.abs(bottom - np.median(bottom[members])) <= 1 + height // 30
        if np.count_nonzero(members & level) >= max(_FEWEST_LETTERS, 0.8 * members.sum()):
            yield shapes[members & level]


def _chains(follows: BoolArray) -> IntArray:
    """For each shape, the number of the first one that a chain of neighbours joins it to."""
    ones, others = np.nonzero(follows)
    labels = np.arange(len(follows))
    while (labels[ones] != labels[others]).any():
        np.minimum.at(labels, ones, labels[others])
    return labels


def _is_writing(shapes: IntArray, letters: BoolArray) -> bool:
    """Close together and made of strokes of one width: not windows, lamps, leaves or railings."""
    _, top, width, height = shapes.astype(int).T
    tall = np.median(height)
    if width.sum() < max(0.45 * letters.shape[1], 1.5 * tall):
        return False
    if len(shapes) < _LONG and max(np.ptp(top), np.ptp(top + height)) > 1 + tall // 20:
        return False
    crossings = np.count_nonzero(np.diff(letters, axis=0), axis=0)
    depth = cv2.distanceTransform(letters.astype(np.uint8), cv2.DIST_L2, 3)
    spines = depth[letters & (depth >= cv2.dilate(depth, np.ones((3, 3), np.uint8)))]
    typical = np.median(spines)
    return bool(
        0.2 < letters.sum() / (width @ height) < 0.75
        and np.count_nonzero(crossings > 2) > 0.15 * width.sum()
        and typical < 0.2 * tall
        and (np.abs(spines - typical) <= 0.5 + 0.25 * typical).mean() > 0.65
    )


def _is_one_ink(rgb: ByteArray, letters: BoolArray, is_dark: bool) -> bool:
    """Whether the strokes have no shading, and stand out sharply all round."""
    levels = 255 - sampling.grey(rgb) if is_dark else sampling.grey(rgb)
    cores = cv2.dilate(levels * letters, np.ones((3, 3), np.uint8))[letters]
    rim = rgb[widened(letters, 2) & ~widened(letters, 1)]
    contrast = np.abs(rim - np.median(rgb[letters], axis=0)).max(axis=1)
    is_even = (np.abs(cores - np.median(cores)) <= 10).mean() > 0.85
    return bool(is_even and np.count_nonzero(contrast > _LEAST_CONTRAST) > 0.7 * len(rim))

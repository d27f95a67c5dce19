"""Follows a guess on the pixels: makes its move exact, and outlines what it takes onto its like."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.clones.guesses import MOST_ZOOM, NEAREST, Guess
from splicecore.clones.reductions import Reductions
from splicecore.matching import warping
from splicecore.matching.tightening import tightened

_WINDOW = (9, 9)
_SEED_RADIUS = 7
_FEWEST_PIXELS = 120
_LOOSEST, _STRICTEST = 0.5, 0.8  # The likeness at which an outline is drawn.


@dataclass(frozen=True, eq=False)
class Pair:
    """Two areas of the coarse reduction that look alike. They may be twins, or a real repeat."""

    matrix: FloatArray
    """(3, 3), from the first area to the second."""
    first: BoolArray
    second: BoolArray
    likeness: FloatArray
    """Round each pixel, how like the texture is to that where `matrix` leads: -1 to 1."""

    @cached_property
    def centre(self) -> FloatArray:
        """x and y (1, 2) of the first area."""
        return np.asarray(_points(self.first).mean(axis=0, keepdims=True))

    @property
    def shift(self) -> FloatArray:
        """From that centre to the second area's."""
        return np.asarray((warping.moved(self.centre, self.matrix) - self.centre)[0])


def pair_from(reductions: Reductions, guess: Guess) -> Pair | None:
    """None if the pixels do not bear the guess out."""
    matrix, seeds = guess.matrix, guess.seeds
    if not len(seeds):
        seeds = np.array(
            [cv2.minMaxLoc(cv2.blur(_likeness(reductions, matrix), (21, 21)))[3]], float
        )
    if warping.zoom_of(matrix) < 1:  # The smaller twin has the detail that both share.
        matrix, seeds = np.linalg.inv(matrix), warping.moved(seeds, matrix)
    area = _discs(seeds, reductions.size)
    if len(guess.seeds):
        matrix = tightened(reductions.coarse_detail, _points(area), matrix)
    rough = _outlined(reductions, matrix, area)
    if rough is None:
        return None
    in_fine = warping.moved(_points(rough.first), reductions.to_fine)
    exact = tightened(reductions.fine_detail, in_fine, reductions.in_fine(matrix))
    return _outlined(
        reductions, np.linalg.inv(reductions.to_fine) @ exact @ reductions.to_fine, rough.first
    )


def _likeness(reductions: Reductions, matrix: FloatArray) -> FloatArray:
    own, other = reductions.texture, reductions.texture_at(matrix)
    shared = cv2.blur(own * other, _WINDOW)
    return np.asarray(2 * shared / (cv2.blur(own * own + other * other, _WINDOW) + 0.04))


def _outlined(reductions: Reductions, matrix: FloatArray, start: BoolArray) -> Pair | None:
    """The connected area that matches and holds most of `start`, with its twin."""
    zooms = np.linalg.svd(matrix[:2, :2], compute_uv=False)
    if not start.any() or zooms[0] > MOST_ZOOM or zooms[1] < 1 / MOST_ZOOM:
        return None
    alike = _likeness(reductions, matrix)
    # A close match is outlined strictly, so that a copy within a real pattern is told from it.
    level = np.clip(1 - 5 * (1 - np.quantile(alike[start], 0.9)), _LOOSEST, _STRICTEST)
    matching = (alike > level) & _one_way(matrix, _points(start & (alike > level)), reductions.size)
    solid = cv2.morphologyEx(matching.view(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    solid = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    _, labels = cv2.connectedComponents(solid, connectivity=4)
    votes = np.bincount(labels[start], minlength=2)[1:]
    first = labels == votes.argmax() + 1
    if not votes.any() or np.count_nonzero(first) < _FEWEST_PIXELS:
        return None
    second = warping.fetched(first.view(np.uint8), np.linalg.inv(matrix), reductions.size) > 0
    return Pair(matrix, first, second, alike) if second.any() else None


def _one_way(matrix: FloatArray, points: FloatArray, size: warping.Size) -> BoolArray:
    """The pixels that move some way in the same direction as most of `points`.

    A mirroring or a half turn takes each twin onto the other, and its axis or centre onto itself.
    """
    if not len(points):
        return np.zeros(size[::-1], bool)
    moves = warping.moved(points, matrix) - points
    longest = moves[np.hypot(*moves.T).argmax()]
    way = moves[moves @ longest >= 0].mean(axis=0)
    across, down, offset = (way @ (matrix - np.eye(3))[:2] / (np.hypot(*way) + 1e-9)).tolist()
    x, y = (np.arange(length, dtype=np.float32) for length in size)
    return np.asarray(across * x > (0.7 * NEAREST - offset - down * y)[:, None])


def _discs(centres: FloatArray, size: warping.Size) -> BoolArray:
    area = np.zeros(size[::-1], np.uint8)
    for centre in centres.round().astype(int).tolist():
        cv2.circle(area, centre, _SEED_RADIUS, (1,), cv2.FILLED)
    return area > 0


def _points(area: BoolArray) -> FloatArray:
    """x and y (n, 2) of up to some thousand of its pixels, evenly spread."""
    places = np.flatnonzero(area)
    y, x = np.divmod(places[:: len(places) // 2500 + 1], area.shape[1])
    return np.column_stack([x, y]).astype(float)

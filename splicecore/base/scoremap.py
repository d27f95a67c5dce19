"""A suspicion map over a photo, held on a coarse grid and expanded on request."""

from dataclasses import dataclass, field
from typing import Literal

import cv2
import numpy as np
from scipy import ndimage

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from splicecore.base.geometry import Box, clip_box

_LONGEST_GRID = 600  # Of a blank map.


@dataclass(frozen=True)
class Scale:
    """The fixed colour scale of one kind of map, and its default threshold."""

    low: float
    high: float
    threshold: float
    """Infinite for a map that never marks a region."""


@dataclass(frozen=True)
class Region:
    """One connected marked area. Regions come numbered from 1, largest first."""

    number: int
    box: Box
    share: float
    """Its part of the photo's area, 0 to 1."""
    peak: float
    cues: tuple[str, ...] = ()
    """For a region of `check`: the keys of `Finding.cues` that it rests on, strongest first.

    Those of a twin follow the word "clones".
    """
    kind: Literal["pasted", "cloned"] = "pasted"
    """Pasted is foreign, filled or erased. Cloned shows the same as another part of the photo."""
    source: Box | None = None
    """For a clone, the box of its twin. That does not say which of the two is the original."""


@dataclass(frozen=True, eq=False)
class ScoreMap:
    """Higher is more suspect; NaN is not assessed."""

    method: str
    """"gu", "gg", "box", "box_trace", "check", or the name of a cue."""
    grid: FloatArray = field(repr=False)
    """One float32 score per square of `step` pixels. It covers the whole photo."""
    step: int
    shape: tuple[int, int]
    """The photo's (height, width)."""
    scale: Scale
    overhang: tuple[int, int] = (0, 0)
    """Pixels by which the grid starts above and left of the photo."""

    @property
    def peak(self) -> float:
        """The highest score: no region is marked at a threshold from here up."""
        return float(np.nanmax(self.grid))

    @property
    def unassessed_share(self) -> float:
        return float(np.isnan(self.grid).mean())

    def scores(self, box: Box | None = None, every: int = 1) -> FloatArray:
        """The score of each pixel, float32 (height, width), or of `every`-th one within `box`."""
        return self._expand(self.grid, box, every)

    def at(self, rows: IntArray, cols: IntArray) -> FloatArray:
        """The scores (len(rows), len(cols)) where these rows and columns of pixels cross."""
        return self._look_up(self.grid, rows, cols)

    def mask(self, threshold: float | None = None) -> BoolArray:
        """Pixels (height, width) that score above `threshold`, or above the default one."""
        return np.asarray(self._expand(self._marked(threshold)), dtype=bool)

    def regions(self, threshold: float | None = None) -> list[Region]:
        """The connected parts of `mask(threshold)`."""
        labels, _ = ndimage.label(self._marked(threshold), np.ones((3, 3)))
        areas = np.bincount(labels.ravel())[1:]
        extents = ndimage.find_objects(labels)
        regions = []
        for number, index in enumerate(np.argsort(-areas, kind="stable"), start=1):
            rows, cols = extents[index]
            box = (
                cols.start * self.step - self.overhang[1],
                rows.start * self.step - self.overhang[0],
                (cols.stop - cols.start) * self.step,
                (rows.stop - rows.start) * self.step,
            )
            peak = self.grid[rows, cols][labels[rows, cols] == index + 1].max()
            share = float(areas[index] / labels.size)
            regions.append(Region(number, clip_box(box, *self.shape[::-1]), share, float(peak)))
        return regions

    def preview(self, longest_side: int) -> FloatArray:
        """Scores over exactly the photo's extent, with at most `longest_side` samples a side.

        A reduced map is max-pooled, so that a small hot spot stays visible.
        """
        shrink = max(max(self.shape) / longest_side, 1.0)
        grid = self.grid
        if shrink > self.step:
            reach = int(np.ceil(shrink / self.step)) | 1
            known = np.where(np.isnan(grid), -np.inf, grid).astype(np.float32)
            pooled = cv2.dilate(known, np.ones((reach, reach), np.uint8))
            grid = np.where(np.isinf(pooled), np.nan, pooled).astype(np.float32)
        rows, cols = (
            (np.arange(count) + 0.5) * length / count + overhang
            for length, overhang in zip(self.shape, self.overhang, strict=True)
            for count in [max(round(length / shrink), 1)]
        )
        squares = np.ix_(rows.astype(int) // self.step, cols.astype(int) // self.step)
        return np.asarray(grid[squares])

    def _marked(self, threshold: float | None) -> BoolArray:
        return self.grid > (self.scale.threshold if threshold is None else threshold)

    def _expand(
        self, grid: FloatArray | BoolArray, box: Box | None = None, every: int = 1
    ) -> FloatArray:
        area = box or Box(0, 0, *self.shape[::-1])
        rows, cols = (np.arange(part.start, part.stop, every) for part in area.slices)
        return self._look_up(grid, rows, cols)

    def _look_up(self, grid: FloatArray | BoolArray, rows: IntArray, cols: IntArray) -> FloatArray:
        """A pixel off the photo counts as the nearest on it."""
        rows, cols = (
            (pixels.clip(0, length - 1) + overhang) // self.step
            for pixels, length, overhang in zip(
                (rows, cols), self.shape, self.overhang, strict=True
            )
        )
        return np.asarray(grid.take(cols, axis=1).take(rows, axis=0))


def blank_map(method: str, shape: tuple[int, int], scale: Scale, score: float) -> ScoreMap:
    """A coarse map with one `score` throughout, for marking regions that came without a map."""
    step = -(-max(shape) // _LONGEST_GRID)
    grid = np.full([-(-length // step) for length in shape], score, np.float32)
    return ScoreMap(method, grid, step, shape, scale)

"""Sliding-window features: cell histograms summed, normalised and square-rooted."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray, IntArray
from splicecore.base.kernels import kernel
from splicecore.base.threads import in_strips
from splicecore.cells.cooccurrence import BINS, COUNTS_PER_CELL, luma_histograms
from splicecore.cells.grid import CELL
from splicecore.cells.usable import require_evidence, survey
from splicecore.imaging.photo import Photo

DIMENSIONS = 25
FEWEST_AREAS = 4
"""How many windows' worth of area the box's model needs to learn from."""
_MOST_WINDOWS = 60_000
_FITTED_WINDOWS = 2500
_LEAST_USABLE_SHARE = 0.3


@dataclass(frozen=True)
class Settings:
    onset: float = 2.0
    """Grey levels from which a residual counts as non-zero: q / 2 in Eq. 2."""
    window: int | None = None
    """Side of the window in pixels, a multiple of 16; by default it follows the photo's size."""


DEFAULTS = Settings()
PAPER = Settings(onset=1.0, window=128)


@dataclass(frozen=True, eq=False)
class Windows:
    """One feature vector per grid point, each describing the window centred there."""

    features: FloatArray
    """(rows, cols, d), float32."""
    fill: FloatArray
    """(rows, cols): the usable share of each window, or 0 where it is not assessed."""
    size: int
    step: int
    overhang: tuple[int, int]
    """All three in pixels, the last two as in `ScoreMap`."""

    @property
    def centres(self) -> tuple[IntArray, IntArray]:
        """The rows and the columns of pixels on which the grid points lie."""
        rows, cols = (
            np.arange(count) * self.step + self.step // 2 - overhang
            for count, overhang in zip(self.fill.shape, self.overhang, strict=True)
        )
        return rows, cols

    def sample(self, where: BoolArray, most: int = _FITTED_WINDOWS) -> FloatArray:
        """At most `most` of the assessed windows in `where`, the same on every call."""
        index = np.flatnonzero(where & (self.fill > 0))
        if len(index) > most:
            index = np.random.default_rng(0).choice(index, most, replace=False)
        return self.features.reshape(self.fill.size, -1)[index].astype(float)


def window_side(photo: Photo) -> int:
    """About an eleventh of the photo's side: more evidence per window, the same relative detail."""
    side = np.sqrt(photo.height * photo.width)
    return int(np.clip(round(side / 11 / 16), 2, 8)) * 16


def residual_windows(photo: Photo, settings: Settings) -> Windows:
    """The 50-bin feature of every window."""
    require_evidence(photo)
    usable = photo.derived(survey).usable
    if settings.onset == Settings.onset:
        cells = photo.derived(_default_histograms)
    else:
        cells = luma_histograms(photo.rgb, settings.onset)
    side = min((settings.window or window_side(photo)) // CELL, min(usable.shape) // 4 * 2)
    stride = int(np.ceil(np.sqrt(usable.size / _MOST_WINDOWS)))
    step = stride * CELL
    shape = tuple(-(-(length + step // 2) // step) for length in (photo.height, photo.width))
    features, fill = np.empty((*shape, BINS), np.float32), np.empty(shape, np.float32)
    in_strips(partial(_sum_windows, cells, usable, side, stride, features, fill), shape[0])
    # Windows may reach over a frame or a burnt-out patch, but say nothing about it.
    rows, cols = (
        np.minimum(np.arange(count) * stride, length - 1)
        for count, length in zip(shape, usable.shape, strict=True)
    )
    fill[(fill < _LEAST_USABLE_SHARE) | ~usable[np.ix_(rows, cols)]] = 0
    return Windows(features, fill, side * CELL, step, (step // 2, step // 2))


def principal_axes(samples: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The mean of `samples` (n, 50), and the projection (50, 25) that reduces and whitens them."""
    variances, axes = np.linalg.eigh(np.cov(samples.T))
    floor = 1e-8  # Drawn pictures can vary in fewer than 25 directions.
    projection = axes[:, -DIMENSIONS:] / np.sqrt(np.maximum(variances[-DIMENSIONS:], floor))
    return samples.mean(axis=0), projection


def _default_histograms(photo: Photo) -> ByteArray:
    return luma_histograms(photo.rgb, Settings.onset)


@kernel
def _sum_windows(
    cells: ByteArray,
    usable: BoolArray,
    side: int,
    stride: int,
    features: FloatArray,
    fill: FloatArray,
    start: int,
    stop: int,
) -> None:
    """Windows near an edge are moved inside the photo, not cut, so that they are no noisier."""
    rows, cols = usable.shape
    columns = np.zeros((cols, BINS + 1), np.int32)
    running = np.zeros((cols + 1, BINS + 1), np.int32)
    first, last = 0, 0
    for row in range(start, stop):
        top = min(max(row * stride - side // 2, 0), rows - side)
        for sign, begin, end in ((-1, first, min(top, last)), (1, max(top, last), top + side)):
            for y in range(begin, end):
                for x in range(cols):
                    if usable[y, x]:
                        column, cell = columns[x], cells[y, x]
                        for i in range(BINS):
                            column[i] += sign * cell[i]
                        column[BINS] += sign
        first, last = top, top + side
        for x in range(cols):
            before, column, after = running[x], columns[x], running[x + 1]
            for i in range(BINS + 1):
                after[i] = before[i] + column[i]
        for col in range(features.shape[1]):
            left = min(max(col * stride - side // 2, 0), cols - side)
            before, after, feature = running[left], running[left + side], features[row, col]
            used = after[BINS] - before[BINS]
            per_count = np.float32(1 / (2 * COUNTS_PER_CELL * max(used, 1)))
            for i in range(BINS):
                feature[i] = np.sqrt(np.float32(after[i] - before[i]) * per_count)
            fill[row, col] = used / (side * side)

"""Splicebuster's feature: counts of residual patterns in each 8×8 cell (Section II-A)."""

import itertools

import numpy as np

from splicecore.base.arrays import ByteArray, IntArray
from splicecore.base.threads import in_strips, kernel
from splicecore.cells.grid import CELL

CLASSES = 25
BINS = 2 * CLASSES
COUNTS_PER_CELL = 2 * CELL * CELL
"""Each pixel adds a horizontal and a vertical run to each half of the histogram."""

# Planes are weighted sums of R, G and B in thousandths, so unrounded luma stays an exact integer.
UNIT = 1000
LUMA = (299, 587, 114)
RED_MINUS_GREEN = (UNIT, -UNIT, 0)
BLUE_MINUS_GREEN = (0, -UNIT, UNIT)

_REACH = 3  # A run of four residuals of four taps spans seven pixels.


def _fold_table() -> ByteArray:
    """The class of each of the 81 runs, which a change of sign or direction leaves alone."""
    runs = itertools.product((-1, 0, 1), repeat=4)
    alike = [
        min(run, run[::-1], negated, negated[::-1])
        for run in runs
        for negated in [tuple(-level for level in run)]
    ]
    return np.array([sorted(set(alike)).index(run) for run in alike], np.uint8)


FOLD = _fold_table()


def cell_histograms(
    rgb: ByteArray, plane: tuple[int, int, int], onsets: tuple[float, ...], rows: range
) -> ByteArray:
    """Pattern counts (len(rows), width // 8, 50 * len(onsets)) for these rows of cells.

    A residual takes a non-zero level from `onset` grey levels up, which is q / 2 in Eq. 2. The
    first 25 bins count runs along the filter, the others runs across it. Edges are mirrored.
    """
    counts = np.zeros((len(rows), rgb.shape[1] // CELL, BINS * len(onsets)), np.uint8)
    steps = np.array([round(onset * UNIT) for onset in onsets], np.int32)
    _count(rgb, np.array(plane, np.int32), steps, FOLD, rows.start, counts)
    return counts


def luma_histograms(rgb: ByteArray, onset: float) -> ByteArray:
    """Pattern counts (height // 8, width // 8, 50) of the whole photo's luma."""
    counts = np.empty((rgb.shape[0] // CELL, rgb.shape[1] // CELL, BINS), np.uint8)

    def count(start: int, stop: int) -> None:
        counts[start:stop] = cell_histograms(rgb, LUMA, (onset,), range(start, stop))

    in_strips(count, len(counts))
    return counts


@kernel
def _count(
    rgb: ByteArray,
    weights: IntArray,
    onsets: IntArray,
    fold: ByteArray,
    first_row: int,
    counts: ByteArray,
) -> None:
    height, width = rgb.shape[:2]
    span = counts.shape[1] * CELL
    tall = CELL + 2 * _REACH
    plane = np.empty((tall, width + 2 * _REACH), np.int32)
    level_x = np.empty((tall, span + _REACH), np.uint8)
    level_y = np.empty((tall, span + _REACH), np.uint8)
    runs = np.empty((4, span), np.uint8)
    red, green, blue = weights[0], weights[1], weights[2]
    for row in range(counts.shape[0]):
        for i in range(tall):
            y = abs((first_row + row) * CELL + i - _REACH)
            source = rgb[min(y, 2 * height - 2 - y)].ravel()
            line = plane[i]
            for x in range(width):
                line[x + _REACH] = (
                    red * source[3 * x] + green * source[3 * x + 1] + blue * source[3 * x + 2]
                )
            for x in range(1, _REACH + 1):
                line[_REACH - x] = line[_REACH + x]
                line[_REACH + width - 1 + x] = line[_REACH + width - 1 - x]
        for index in range(len(onsets)):
            onset = onsets[index]
            # Row i, column x of both level arrays belongs to pixel (i - 2, x - 2) of the strip.
            for i in range(tall - _REACH):
                a, b, c, d = plane[i], plane[i + 1], plane[i + 2], plane[i + 3]
                along_x, along_y = level_x[i], level_y[i]
                for x in range(span + _REACH):
                    residual = np.int32(b[x] - 3 * b[x + 1] + 3 * b[x + 2] - b[x + 3])
                    along_x[x] = (residual > -onset) + (residual >= onset)
                for x in range(span + _REACH):
                    residual = np.int32(a[x + 1] - 3 * b[x + 1] + 3 * c[x + 1] - d[x + 1])
                    along_y[x] = (residual > -onset) + (residual >= onset)
            for i in range(CELL):
                _runs_in_row(level_x[i + 2], runs[0])
                _runs_in_column(level_y, i, runs[1])
                _runs_in_column(level_x, i, runs[2])
                _runs_in_row(level_y[i + 2], runs[3])
                for col in range(counts.shape[1]):
                    along = counts[row, col, index * BINS :]
                    across = counts[row, col, index * BINS + CLASSES :]
                    for j in range(CELL):
                        at = np.uint64(col * CELL + j)  # Unsigned needs no check for wrapping.
                        along[fold[runs[0, at]]] += 1
                        across[fold[runs[2, at]]] += 1
                        along[fold[runs[1, at]]] += 1
                        across[fold[runs[3, at]]] += 1


@kernel
def _runs_in_row(levels: ByteArray, runs: ByteArray) -> None:
    for x in range(len(runs)):
        runs[x] = 27 * levels[x] + 9 * levels[x + 1] + 3 * levels[x + 2] + levels[x + 3]


@kernel
def _runs_in_column(levels: ByteArray, top: int, runs: ByteArray) -> None:
    a, b, c, d = levels[top], levels[top + 1], levels[top + 2], levels[top + 3]
    for x in range(len(runs)):
        runs[x] = 27 * a[x + 2] + 9 * b[x + 2] + 3 * c[x + 2] + d[x + 2]

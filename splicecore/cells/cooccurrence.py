"""Splicebuster's feature: counts of residual patterns in each 8×8 cell (Section II-A)."""

import itertools

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, IntArray
from splicecore.base.kernels import kernel
from splicecore.base.threads import in_strips
from splicecore.cells.grid import CELL, few_rows, surrounded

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


def _tally_table() -> IntArray:
    """For each of the 243 rows of five levels: its two runs, counted in a byte for each class.

    The bytes are packed into four words, so that four additions count two runs.
    """
    tallies = np.zeros((243, _PACKED), np.uint8)
    for five in range(243):
        tallies[five, FOLD[five // 3]] += 1
        tallies[five, FOLD[five % 81]] += 1
    return tallies.view(np.uint64)


_PACKED = 32
_TALLIES = _tally_table()


def cell_histograms(
    rgb: ByteArray, plane: tuple[int, int, int], onsets: tuple[float, ...], rows: range
) -> ByteArray:
    """Pattern counts (len(rows), width // 8, 50 * len(onsets)) for these rows of cells.

    A residual takes a non-zero level from `onset` grey levels up, which is q / 2 in Eq. 2. The
    first 25 bins count runs along the filter, the others runs across it. Edges are mirrored.
    """
    strip = surrounded(rgb, rows, _REACH, _REACH, cv2.BORDER_REFLECT_101)
    values = np.empty(strip.shape[:2], np.int32)
    _mix(strip.reshape(-1), np.array(plane, np.int32), values.reshape(-1))
    cells = len(rows), rgb.shape[1] // CELL
    # Row i, column j of both belongs to pixel (i - 2, j - 2) of the cells.
    level_x = np.empty(np.subtract(values.shape, _REACH), np.uint8)
    level_y = np.empty_like(level_x)
    fives = np.empty((2, cells[1] * CELL), np.uint8)
    packed = np.zeros((len(onsets), 2, *cells, _TALLIES.shape[1]), np.uint64)
    for onset, (along, across) in zip(onsets, packed, strict=True):
        _quantise(values, np.int32(round(onset * UNIT)), level_x, level_y)
        _count(level_x, level_y, _TALLIES, fives, along)
        _count(level_y, level_x, _TALLIES, fives, across)
    counts = packed.view(np.uint8)[..., :CLASSES]
    return counts.transpose(2, 3, 0, 1, 4).reshape(*cells, BINS * len(onsets))


def luma_histograms(rgb: ByteArray, onset: float) -> ByteArray:
    """Pattern counts (height // 8, width // 8, 50) of the whole photo's luma."""
    counts = np.empty((rgb.shape[0] // CELL, rgb.shape[1] // CELL, BINS), np.uint8)

    def count(start: int, stop: int) -> None:
        for rows in few_rows(start, stop, counts.shape[1]):
            counts[rows.start : rows.stop] = cell_histograms(rgb, LUMA, (onset,), rows)

    in_strips(count, len(counts))
    return counts


@kernel
def _mix(samples: ByteArray, weights: IntArray, values: IntArray) -> None:
    red, green, blue = weights[0], weights[1], weights[2]
    for i in range(len(values)):
        values[i] = red * samples[3 * i] + green * samples[3 * i + 1] + blue * samples[3 * i + 2]


@kernel
def _quantise(values: IntArray, onset: np.int32, level_x: ByteArray, level_y: ByteArray) -> None:
    """Eqs. 1 and 2: the third-order residual in each direction, as a level of 0, 1 or 2."""
    for y in range(len(level_x)):
        a, b, c, d = values[y], values[y + 1], values[y + 2], values[y + 3]
        along_x, along_y = level_x[y], level_y[y]
        for x in range(len(along_x)):
            residual = np.int32(b[x] - 3 * b[x + 1] + 3 * b[x + 2] - b[x + 3])
            along_x[x] = (residual > -onset) + (residual >= onset)
        for x in range(len(along_y)):
            residual = np.int32(a[x + 1] - 3 * b[x + 1] + 3 * c[x + 1] - d[x + 1])
            along_y[x] = (residual > -onset) + (residual >= onset)


@kernel
def _count(
    in_rows: ByteArray, in_columns: ByteArray, tallies: IntArray, fives: ByteArray, packed: IntArray
) -> None:
    """Adds the horizontal runs of `in_rows` and the vertical ones of `in_columns` to each cell."""
    flat, tall = fives[0], fives[1]
    for y in range(0, len(packed) * CELL, 2):
        # Five levels hold the runs of two neighbouring pixels, so each pass covers two rows.
        upper, lower = in_rows[y + 2], in_rows[y + 3]
        a, b, c = in_columns[y], in_columns[y + 1], in_columns[y + 2]
        d, e = in_columns[y + 3], in_columns[y + 4]
        for pair in range(len(flat) // 2):
            x = 2 * pair
            flat[x] = (
                81 * upper[x] + 27 * upper[x + 1] + 9 * upper[x + 2] + 3 * upper[x + 3]
            ) + upper[x + 4]
            flat[x + 1] = (
                81 * lower[x] + 27 * lower[x + 1] + 9 * lower[x + 2] + 3 * lower[x + 3]
            ) + lower[x + 4]
        for x in range(len(tall)):
            tall[x] = 81 * a[x + 2] + 27 * b[x + 2] + 9 * c[x + 2] + 3 * d[x + 2] + e[x + 2]
        cells = packed[y // CELL]
        for col in range(len(cells)):
            first, second, third, fourth = (
                cells[col, 0],
                cells[col, 1],
                cells[col, 2],
                cells[col, 3],
            )
            for j in range(CELL):
                at = np.uint64(col * CELL + j)  # Unsigned needs no check for wrapping.
                one, other = tallies[flat[at]], tallies[tall[at]]
                first += one[0] + other[0]
                second += one[1] + other[1]
                third += one[2] + other[2]
                fourth += one[3] + other[3]
            cells[col, 0], cells[col, 1], cells[col, 2], cells[col, 3] = (
                first,
                second,
                third,
                fourth,
            )

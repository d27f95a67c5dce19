"""The statistics that the camera trace is learned from, summed over blocks of cells."""

import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.threads import in_strips, kernel
from splicecore.cells.cooccurrence import (
    BINS,
    BLUE_MINUS_GREEN,
    COUNTS_PER_CELL,
    LUMA,
    RED_MINUS_GREEN,
    cell_histograms,
)
from splicecore.cells.dct import block_dct
from splicecore.cells.grid import CELL

PLANES = ((LUMA, (1, 3, 9)), (RED_MINUS_GREEN, (1, 4)), (BLUE_MINUS_GREEN, (1, 4)))

# The statistics, in order: pattern counts; roughness at each place of the 2×2 colour filter (three
# planes) and of the 8-pixel JPEG grid (two planes, two directions); the DCT spectrum; cells used.
_PATTERNS = BINS * sum(len(onsets) for _, onsets in PLANES)
_MOSAIC = 3 * 4
_GRID = 4 * CELL
_SPECTRUM = _PATTERNS + _MOSAIC + _GRID
FEATURES = _SPECTRUM + CELL * CELL
_GROUPS = {
    **{
        f"patterns_{name}_from_{onset}": BINS
        for name, (_, onsets) in zip(("luma", "red", "blue"), PLANES, strict=True)
        for onset in onsets
    },
    "mosaic": _MOSAIC,
    "grid": _GRID,
    "spectrum": CELL * CELL,
}
FEATURE_NAMES = tuple(f"{group}.{i}" for group, count in _GROUPS.items() for i in range(count))

_CELLS_AT_ONCE = 4096


def block_sums(rgb: ByteArray, usable: BoolArray, pool: int) -> FloatArray:
    """Statistics (rows, cols, FEATURES + 1) of the usable cells in each block of `pool`×`pool`."""
    cell_rows, cell_cols = usable.shape
    sums = np.zeros((-(-cell_rows // pool), -(-cell_cols // pool), FEATURES + 1), np.float32)
    at_once = max(_CELLS_AT_ONCE // cell_cols, 1)

    def add(start: int, stop: int) -> None:
        last = min(stop * pool, cell_rows)
        for first in range(start * pool, last, at_once):
            rows = range(first, min(first + at_once, last))
            parts = [cell_histograms(rgb, plane, onsets, rows) for plane, onsets in PLANES]
            phases = np.empty((len(rows), cell_cols, _MOSAIC + _GRID), np.uint8)
            _roughness(rgb, first, phases)
            counts = np.concatenate([*parts, phases], axis=2)
            _accumulate(counts, block_dct(rgb, rows), usable, first, pool, sums)

    in_strips(add, len(sums))
    return sums


def window_features(sums: FloatArray, size: int, rows: range) -> FloatArray:
    """Features (len(rows), cols, FEATURES) of the odd `size`×`size` window round each block."""
    features = np.empty((len(rows), sums.shape[1], FEATURES), np.float32)
    _describe_windows(sums, size // 2, rows.start, features)
    return features


@kernel
def describe(total: FloatArray, features: FloatArray) -> None:
    """Write the features of an area whose statistics add up to `total`."""
    per_cell = np.float32(1 / max(total[FEATURES], 1))
    per_count = np.float32(per_cell / COUNTS_PER_CELL)
    for i in range(_PATTERNS):
        features[i] = np.sqrt(total[i] * per_count)
    first = _PATTERNS
    for group in (4, 4, 4, CELL, CELL, CELL, CELL):
        mean = total[first : first + group].sum() / group
        for i in range(first, first + group):
            features[i] = (total[i] - mean) / (mean + 2 / per_cell)
        first += group
    spectrum, described = total[_SPECTRUM:FEATURES], features[_SPECTRUM:]
    for i in range(CELL * CELL):
        described[i] = spectrum[i] * per_cell


@kernel
def _describe_windows(sums: FloatArray, reach: int, first_row: int, features: FloatArray) -> None:
    rows, cols, depth = sums.shape
    columns = np.empty((cols, depth), np.float32)
    flat = columns.ravel()
    total = np.empty(depth, np.float32)
    for row in range(len(features)):
        flat[:] = 0
        for y in range(max(first_row + row - reach, 0), min(first_row + row + reach + 1, rows)):
            line = sums[y].ravel()
            for i in range(len(flat)):
                flat[i] += line[i]
        for col in range(cols):
            total[:] = 0
            for x in range(max(col - reach, 0), min(col + reach + 1, cols)):
                column = columns[x]
                for i in range(depth):
                    total[i] += column[i]
            describe(total, features[row, col])


@kernel
def _accumulate(
    counts: ByteArray,
    coefficients: FloatArray,
    usable: BoolArray,
    first_row: int,
    pool: int,
    sums: FloatArray,
) -> None:
    for row in range(counts.shape[0]):
        for col in range(counts.shape[1]):
            if not usable[first_row + row, col]:
                continue
            total = sums[(first_row + row) // pool, col // pool]
            cell, block, spectrum = counts[row, col], coefficients[row, col], total[_SPECTRUM:]
            for i in range(_SPECTRUM):
                total[i] += cell[i]
            # Brightness takes the first place, as noise depends on it. The others are squashed so
            # that one edge does not outweigh the grain of many cells.
            brightness = spectrum[0] + block[0] / 2048 + 0.5
            for i in range(CELL * CELL):
                size = abs(block[i])
                spectrum[i] += size / (size + np.float32(2))
            spectrum[0] = brightness
            total[FEATURES] += 1


@kernel
def _roughness(rgb: ByteArray, first_row: int, phases: ByteArray) -> None:
    """Capped differences, summed by their place in the colour filter and in the JPEG grid."""
    height, width = rgb.shape[:2]
    span = phases.shape[1] * CELL
    planes = np.empty((3, CELL + 3, span + 3), np.int16)
    mosaic = np.empty((3, 2, span), np.uint8)
    grid_x = np.empty((2, span), np.uint8)
    grid_y = np.empty((2, CELL, span), np.uint8)
    for row in range(len(phases)):
        for i in range(CELL + 3):
            line = rgb[min(max((first_row + row) * CELL + i - 1, 0), height - 1)].ravel()
            green, red, blue = planes[0, i], planes[1, i], planes[2, i]
            for x in range(min(span + 2, width)):
                green[x + 1] = line[3 * x + 1]
                red[x + 1] = np.int16(line[3 * x]) - np.int16(line[3 * x + 1])
                blue[x + 1] = np.int16(line[3 * x + 2]) - np.int16(line[3 * x + 1])
            for plane in range(3):
                planes[plane, i, 0] = planes[plane, i, 1]
                planes[plane, i, width + 1 :] = planes[plane, i, min(width, span + 2)]
        mosaic[:], grid_x[:], grid_y[:] = 0, 0, 0
        for plane in range(3):
            cap = 14 if plane == 0 else 7  # The two colour planes share one grid statistic.
            for i in range(CELL):
                a, b, c = planes[plane, i], planes[plane, i + 1], planes[plane, i + 2]
                d = planes[plane, i + 3]
                curved = mosaic[plane, i % 2]
                step_x, step_y = grid_x[min(plane, 1)], grid_y[min(plane, 1), i]
                for x in range(span):
                    curve_x = abs(np.int16(b[x] - 2 * b[x + 1] + b[x + 2]))
                    curve_y = abs(np.int16(a[x + 1] - 2 * b[x + 1] + c[x + 1]))
                    curved[x] += min(curve_x, np.int16(7)) + min(curve_y, np.int16(7))
                for x in range(span):
                    step = abs(np.int16(b[x] - 3 * b[x + 1] + 3 * b[x + 2] - b[x + 3]))
                    step_x[x] += min(step, np.int16(cap))
                for x in range(span):
                    step = abs(np.int16(a[x + 1] - 3 * b[x + 1] + 3 * c[x + 1] - d[x + 1]))
                    step_y[x] += min(step, np.int16(cap))
        for col in range(phases.shape[1]):
            cell, left = phases[row, col], col * CELL
            cell[:] = 0
            for j in range(CELL):
                at = np.uint64(left + j)
                for plane in range(3):
                    cell[4 * plane + j % 2] += mosaic[plane, 0, at]
                    cell[4 * plane + 2 + j % 2] += mosaic[plane, 1, at]
                for plane in range(2):
                    cell[_MOSAIC + 2 * CELL * plane + j] = grid_x[plane, at]
                    for i in range(CELL):
                        cell[_MOSAIC + 2 * CELL * plane + CELL + i] += grid_y[plane, i, at]

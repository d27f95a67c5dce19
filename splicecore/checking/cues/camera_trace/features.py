"""The statistics that the camera trace is learned from, summed over blocks of cells."""

import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.kernels import kernel
from splicecore.base.threads import in_strips
from splicecore.cells.cooccurrence import (
    BINS,
    BLUE_MINUS_GREEN,
    COUNTS_PER_CELL,
    LUMA,
    RED_MINUS_GREEN,
    cell_histograms,
)
from splicecore.cells.dct import block_dct, squashed_sizes
from splicecore.cells.grid import CELL, few_rows
from splicecore.checking.cues.camera_trace.phases import GRID, MOSAIC, phase_sums

PLANES = ((LUMA, (1, 3, 9)), (RED_MINUS_GREEN, (1, 4)), (BLUE_MINUS_GREEN, (1, 4)))

# The statistics, in order: pattern counts, phases, the DCT spectrum, and the cells used.
_PATTERNS = BINS * sum(len(onsets) for _, onsets in PLANES)
_SPECTRUM = _PATTERNS + MOSAIC + GRID
FEATURES = _SPECTRUM + CELL * CELL
_GROUPS = {
    **{
        f"patterns_{name}_from_{onset}": BINS
        for name, (_, onsets) in zip(("luma", "red", "blue"), PLANES, strict=True)
        for onset in onsets
    },
    "mosaic": MOSAIC,
    "grid": GRID,
    "spectrum": CELL * CELL,
}
FEATURE_NAMES = tuple(f"{group}.{i}" for group, count in _GROUPS.items() for i in range(count))

_PHASE_GROUPS = np.repeat(np.arange(7), [4, 4, 4, CELL, CELL, CELL, CELL])
_SAME_GROUP = np.equal.outer(_PHASE_GROUPS, _PHASE_GROUPS)
_GROUP_MEANS = (_SAME_GROUP / _SAME_GROUP.sum(axis=0)).astype(np.float32)


def block_sums(rgb: ByteArray, usable: BoolArray, pool: int) -> FloatArray:
    """Statistics (rows, cols, FEATURES + 1) of the usable cells in each block of `pool`×`pool`."""
    cell_rows, cell_cols = usable.shape
    sums = np.zeros((-(-cell_rows // pool), -(-cell_cols // pool), FEATURES + 1), np.float32)

    def add(start: int, stop: int) -> None:
        for rows in few_rows(start * pool, min(stop * pool, cell_rows), cell_cols):
            parts = [cell_histograms(rgb, plane, onsets, rows) for plane, onsets in PLANES]
            counts = np.concatenate([*parts, phase_sums(rgb, rows)], axis=2)
            coefficients = block_dct(rgb, rows)
            spectra = squashed_sizes(coefficients)
            spectra[..., 0] = coefficients[..., 0] / 2048 + 0.5  # Noise depends on brightness.
            _accumulate(counts, spectra, usable, rows.start, pool, sums)

    in_strips(add, len(sums))
    return sums


def window_features(sums: FloatArray, size: int, rows: range) -> FloatArray:
    """Features (len(rows), cols, FEATURES) of the odd `size`×`size` window round each block."""
    reach, cols = size // 2, sums.shape[1]
    features = np.empty((len(rows), cols, FEATURES), np.float32)
    for row, described in zip(rows, features, strict=True):
        columns = sums[max(row - reach, 0) : row + reach + 1].sum(axis=0)
        totals = columns.copy()
        for shift in range(1, reach + 1):
            totals[shift:] += columns[:-shift]
            totals[:-shift] += columns[shift:]
        described[:] = describe(totals)
    return features


def describe(totals: FloatArray) -> FloatArray:
    """The features (..., FEATURES) of areas whose statistics add up to `totals`."""
    cells = np.maximum(totals[..., FEATURES:], 1)
    features = totals[..., :FEATURES] / cells
    patterns, phases = features[..., :_PATTERNS], features[..., _PATTERNS:_SPECTRUM]
    np.sqrt(patterns * (1 / COUNTS_PER_CELL), out=patterns)
    means = phases @ _GROUP_MEANS
    phases[:] = (phases - means) / (means + 2)
    return np.asarray(features)


@kernel
def _accumulate(
    counts: ByteArray,
    spectra: FloatArray,
    usable: BoolArray,
    first_row: int,
    pool: int,
    sums: FloatArray,
) -> None:
    for row in range(counts.shape[0]):
        for col in range(counts.shape[1]):
            if usable[first_row + row, col]:
                total = sums[(first_row + row) // pool, col // pool]
                cell, spectrum = counts[row, col], spectra[row, col]
                for i in range(_SPECTRUM):
                    total[i] += cell[i]
                for i in range(CELL * CELL):
                    total[_SPECTRUM + i] += spectrum[i]
                total[FEATURES] += 1

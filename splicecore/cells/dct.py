"""The 8×8 block DCT of luma, on the grid that JPEG uses."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from splicecore.base.arrays import ByteArray, FloatArray, IntArray
from splicecore.cells.grid import CELL

_BASIS = cv2.dct(np.eye(CELL), flags=cv2.DCT_ROWS).T
TRANSFORM = np.kron(_BASIS, _BASIS).T.astype(np.float32)
"""Takes a flattened block to its 64 coefficients in natural order."""
ORDER = np.add.outer(np.arange(CELL), np.arange(CELL)).ravel()
"""The sum of each coefficient's two frequencies: 0 for the mean, 14 for the finest detail."""


def block_dct(rgb: ByteArray, rows: range) -> FloatArray:
    """Coefficients (len(rows), width // 8, 64) of these rows of cells."""
    blocks = _blocks(rgb, rows)
    return (blocks.reshape(-1, CELL * CELL) @ TRANSFORM).reshape(blocks.shape)


def frequency_planes(rgb: ByteArray, rows: range, frequencies: IntArray) -> FloatArray:
    """Some of the same coefficients, as (len(frequencies), len(rows), width // 8)."""
    planes = TRANSFORM[:, frequencies].T @ _blocks(rgb, rows).reshape(-1, CELL * CELL).T
    return np.asarray(planes).reshape(len(frequencies), len(rows), -1)


def blocks_on_every_grid(rgb: ByteArray, most: int) -> FloatArray:
    """Luma (spots, tops, lefts, 64): at spots all over, the block that starts at each pixel."""
    reach, cells = np.arange(2 * CELL - 1), np.array(rgb.shape[:2]) // CELL
    spots = np.unique(np.random.default_rng(0).integers(cells - 1, size=(most, 2)), axis=0)
    tops, lefts = spots.T[..., None, None] * CELL
    patches = rgb[tops + reach[:, None], lefts + reach]
    luma = cv2.cvtColor(np.concatenate(patches), cv2.COLOR_RGB2GRAY).reshape(patches.shape[:3])
    blocks = sliding_window_view(luma.astype(np.float32), (CELL, CELL), axis=(1, 2))
    return blocks.reshape(len(spots), CELL, CELL, CELL * CELL)


def squashed_sizes(coefficients: FloatArray) -> FloatArray:
    """From 0 to 1, so that one edge does not outweigh the grain of many cells."""
    sizes = np.abs(coefficients)
    sizes /= sizes + 2
    return sizes


def _blocks(rgb: ByteArray, rows: range) -> FloatArray:
    """The luma (len(rows), width // 8, 64) of these rows of cells, less 128."""
    # Decoders round luma before they mix colours, so rounding recovers it exactly.
    strip = rgb[rows.start * CELL : rows.stop * CELL, : rgb.shape[1] // CELL * CELL]
    luma = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)
    lines = luma.view(np.uint64).reshape(len(rows), CELL, -1)  # A cell's line moves as one word.
    blocks = np.ascontiguousarray(lines.swapaxes(1, 2)).view(np.uint8).astype(np.float32)
    blocks -= 128
    return blocks

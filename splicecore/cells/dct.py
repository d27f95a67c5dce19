"""The 8×8 block DCT of luma, on the grid that JPEG uses."""

import numpy as np
from scipy.fft import dct

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.threads import kernel
from splicecore.cells.grid import CELL

_BASIS = dct(np.eye(CELL), axis=0, norm="ortho")
TRANSFORM = np.kron(_BASIS, _BASIS).T.astype(np.float32)
"""Takes a flattened block to its 64 coefficients in natural order."""
ORDER = np.add.outer(np.arange(CELL), np.arange(CELL)).ravel()
"""The sum of each coefficient's two frequencies: 0 for the mean, 14 for the finest detail."""


def block_dct(rgb: ByteArray, rows: range) -> FloatArray:
    """Coefficients (len(rows), width // 8, 64) of these rows of cells."""
    blocks = np.empty((len(rows), rgb.shape[1] // CELL, CELL * CELL), np.float32)
    _luma_blocks(rgb, rows.start, blocks)
    return (blocks.reshape(-1, CELL * CELL) @ TRANSFORM).reshape(blocks.shape)


@kernel
def _luma_blocks(rgb: ByteArray, first_row: int, blocks: FloatArray) -> None:
    luma = np.empty(blocks.shape[1] * CELL, np.float32)
    for row in range(blocks.shape[0]):
        for i in range(CELL):
            line = rgb[(first_row + row) * CELL + i].ravel()
            for x in range(len(luma)):
                # Decoders round luma before they mix colours, so rounding recovers it exactly.
                mixed = 19595 * line[3 * x] + 38470 * line[3 * x + 1] + 7471 * line[3 * x + 2]
                luma[x] = (np.int32(mixed + 32768) >> 16) - 128
            for col in range(blocks.shape[1]):
                for j in range(CELL):
                    blocks[row, col, i * CELL + j] = luma[col * CELL + j]

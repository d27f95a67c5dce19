"""Reads the table of a JPEG save from its decoded pixels, as a PNG copy of the JPEG holds them.

Decoding leaves every DCT coefficient on a multiple of its step, but for the rounding of the pixels.
A frequency's step is the largest that all blocks keep to.
"""

from itertools import product

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray, IntArray
from splicecore.cells.dct import TRANSFORM, block_dct, blocks_on_every_grid
from splicecore.cells.grid import CELL
from splicecore.imaging.jpeg_tables import completed_table

_MOST_BLOCKS = 6000
_FEWEST_BLOCKS = 50
_LEAST_DETAIL = 8.0  # In a smoother block the rounding errors are alike, and add up.
_ROUNDING_VARIANCE = 1 / 12
_LARGEST_ROUNDING = 1.5
_MOST_STRAYS = 0.01
_FEWEST_COEFFICIENTS = 8
_LEAST_FILLED = 0.15
_FEWEST_FREQUENCIES = 6
_FEWEST_MISSES = 4
_COARSE_STEPS = np.arange(255, 3, -1)
_SCOUTS = 400  # Blocks that try every place of the grid.
_LEAST_WHOLENESS = 0.08
_SURE_OF_ONE, _SURE_OF_ANY = 2.0, 3.5  # Chance alone spreads by 0.7.


def table_in_pixels(rgb: ByteArray, unclipped: BoolArray) -> IntArray | None:
    """The luma steps (8, 8) that the `unclipped` cells keep to; None if some area does not."""
    blocks = _detailed_blocks(rgb, unclipped)
    if len(blocks) < _FEWEST_BLOCKS:
        return None
    steps = np.array([_step(sizes) for sizes in np.abs(blocks.T)])
    if (steps >= _COARSE_STEPS[-1]).sum() < _FEWEST_FREQUENCIES and not _wholeness(
        blocks, _SURE_OF_ONE
    ):
        return None
    table = completed_table(steps.reshape(CELL, CELL))
    return None if _some_area_departs(rgb, unclipped, table) else table


def were_saved(rgb: ByteArray, cells: BoolArray) -> bool:
    """Whether these unclipped cells show a save on the picture's grid, however fine its steps."""
    return _wholeness(_detailed_blocks(rgb, cells), _SURE_OF_ONE) > 0


def grid_corner(rgb: ByteArray) -> tuple[int, int]:
    """The left and top of the first whole block of a save, which a crop or a mirror has moved.

    It is (0, 0) unless much of the picture shows a save elsewhere.
    """
    if min(rgb.shape[:2]) < 2 * CELL:
        return 0, 0
    blocks = blocks_on_every_grid(rgb, _SCOUTS)

    def wholeness(left: int, top: int, sureness: float) -> float:
        return _wholeness(_detailed(blocks[:, top, left] @ TRANSFORM), sureness)

    if wholeness(0, 0, _SURE_OF_ONE):
        return 0, 0
    corners = product(range(CELL), range(CELL))
    return max(corners, key=lambda corner: wholeness(corner[0], corner[1], _SURE_OF_ANY))


def _detailed_blocks(rgb: ByteArray, unclipped: BoolArray) -> FloatArray:
    """The coefficients (n, 64) of blocks from all over the picture."""
    rows = range(0, len(unclipped), unclipped.size // _MOST_BLOCKS + 1)
    return _detailed(np.concatenate([_row_of_blocks(rgb, row)[unclipped[row]] for row in rows]))


def _detailed(blocks: FloatArray) -> FloatArray:
    return np.asarray(blocks[np.linalg.norm(blocks[:, 1:], axis=1) > _LEAST_DETAIL])


def _row_of_blocks(rgb: ByteArray, row: int) -> FloatArray:
    return np.asarray(block_dct(rgb, range(row, row + 1))[0])


def _misses(values: FloatArray, steps: FloatArray | int) -> FloatArray:
    """How far each value lies from the nearest multiple of its step."""
    return np.asarray(np.abs(values - steps * np.rint(values / steps)))


def _step(sizes: FloatArray) -> int:
    """The largest step of which `sizes` are multiples; 0 if they are too few to tell."""
    clear = sizes[sizes > 2 * _LARGEST_ROUNDING]  # Smaller ones may be badly rounded zeros.
    if len(clear) >= _FEWEST_COEFFICIENTS:
        for step in _COARSE_STEPS[np.quantile(clear, 0.05) + _LARGEST_ROUNDING >= _COARSE_STEPS]:
            misses = _misses(clear, step)
            strays = misses > max(_LARGEST_ROUNDING, step / 6)
            if strays.mean() <= _MOST_STRAYS and np.median(misses) < 0.4:
                return int(step)
    if (sizes > _LARGEST_ROUNDING).mean() < _LEAST_FILLED:
        return 0
    sizes = sizes[sizes > _LARGEST_ROUNDING]
    # Rounding can bridge a fine step, so only the spread of the misses tells.
    allowed = _ROUNDING_VARIANCE * (1.2 + 5 / np.sqrt(len(sizes)))
    return next((step for step in (3, 2) if (_misses(sizes, step) ** 2).mean() < allowed), 1)


def _wholeness(blocks: FloatArray, sureness: float) -> float:
    """How far the coefficients gather round whole numbers: about 0.19 after any save.

    It is 0 where chance could explain it, which is `sureness` over the root of their number.
    """
    waves = np.cos(2 * np.pi * blocks[np.abs(blocks) > _LARGEST_ROUNDING])
    count = max(len(waves), 1)
    mean = float(waves.sum()) / count
    return mean if mean > max(_LEAST_WHOLENESS, sureness / count**0.5) else 0


def _some_area_departs(rgb: ByteArray, unclipped: BoolArray, table: IntArray) -> bool:
    """Whether most of some 3×3 cells are off the steps, as a piece pasted after the save is."""
    steps = table.ravel().astype(np.float32)
    departs = np.zeros(unclipped.shape, np.float32)
    for row in range(len(unclipped)):
        blocks = _row_of_blocks(rgb, row)
        missed = (_misses(blocks, steps) > _LARGEST_ROUNDING).sum(axis=1)
        departs[row] = unclipped[row] & (missed >= _FEWEST_MISSES)
    return bool(cv2.blur(departs, (3, 3)).max() > 0.7)

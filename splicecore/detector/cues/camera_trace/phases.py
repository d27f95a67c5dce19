"""How rough a cell is at each place of the camera's colour filter and of the JPEG grid."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, IntArray
from splicecore.base.threads import kernel
from splicecore.cells.grid import CELL, surrounded

MOSAIC = 3 * 4
"""Three planes, at each place of the 2×2 colour filter."""
GRID = 4 * CELL
"""Green and the two colour planes together, at each column and each row of the cell."""


def phase_sums(rgb: ByteArray, rows: range) -> ByteArray:
    """Capped differences (len(rows), width // 8, MOSAIC + GRID) in these rows of cells."""
    strip = surrounded(rgb, rows, 1, 2, cv2.BORDER_REPLICATE)
    red, green, blue = (plane.astype(np.int16) for plane in cv2.split(strip))
    cols = rgb.shape[1] // CELL
    sums = np.zeros((len(rows), cols, MOSAIC + GRID), np.uint8)
    lines = np.empty((3 + CELL, cols * CELL), np.uint8)
    # Each plane with its cap, and where its places in the colour filter and in the grid start.
    _add_phases(green, 14, 0, MOSAIC, lines, sums)
    _add_phases(red - green, 7, 4, MOSAIC + 2 * CELL, lines, sums)
    _add_phases(blue - green, 7, 8, MOSAIC + 2 * CELL, lines, sums)
    return sums


@kernel
def _add_phases(
    plane: IntArray, cap: int, mosaic: int, grid: int, lines: ByteArray, sums: ByteArray
) -> None:
    """`lines` is scratch: the curves of even and of odd rows, the steps across, each row's down."""
    most_step, most_curve = np.int16(cap), np.int16(7)
    for row in range(len(sums)):
        lines[:] = 0
        for i in range(CELL):
            y = row * CELL + i
            a, b, c, d = plane[y], plane[y + 1], plane[y + 2], plane[y + 3]
            curves, across, down = lines[i % 2], lines[2], lines[3 + i]
            for x in range(len(curves)):
                curve_x = abs(np.int16(b[x] - 2 * b[x + 1] + b[x + 2]))
                curve_y = abs(np.int16(a[x + 1] - 2 * b[x + 1] + c[x + 1]))
                curves[x] += min(curve_x, most_curve) + min(curve_y, most_curve)
            for x in range(len(across)):  # As one loop, these three would not be vectorised.
                step = abs(np.int16(b[x] - 3 * b[x + 1] + 3 * b[x + 2] - b[x + 3]))
                across[x] += min(step, most_step)
            for x in range(len(down)):
                step = abs(np.int16(a[x + 1] - 3 * b[x + 1] + 3 * c[x + 1] - d[x + 1]))
                down[x] = min(step, most_step)
        for col in range(sums.shape[1]):
            cell = sums[row, col]
            in_filter, in_grid = cell[mosaic:], cell[grid:]
            for j in range(CELL):
                at = np.uint64(col * CELL + j)
                in_filter[j % 2] += lines[0, at]
                in_filter[2 + j % 2] += lines[1, at]
                in_grid[j] += lines[2, at]
                for i in range(CELL):
                    in_grid[CELL + i] += lines[3 + i, at]

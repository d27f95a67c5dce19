"""How rough a cell is at each place of the camera's colour filter and of the JPEG grid."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, IntArray
from splicecore.base.kernels import kernel
from splicecore.cells.grid import CELL, surrounded

MOSAIC = 3 * 4
"""Three planes, at each place of the 2×2 colour filter."""
GRID = 4 * CELL
"""Green and the two colour planes together, at each column and each row of the cell."""


def phase_sums(rgb: ByteArray, rows: range) -> ByteArray:
    """Capped differences (len(rows), width // 8, MOSAIC + GRID) in these rows of cells."""
    strip = surrounded(rgb, rows, 1, 2, cv2.BORDER_REPLICATE)
    red, green, blue = (plane.astype(np.int16) for plane in cv2.split(strip))
    cells = len(rows), rgb.shape[1] // CELL
    curves = np.zeros((3, len(rows), 2, cells[1] * CELL), np.uint8)
    steps = np.zeros((2, len(rows), 1 + CELL, cells[1] * CELL), np.uint8)
    _add_differences(green, np.int16(14), curves[0], steps[0])
    _add_differences(red - green, np.int16(7), curves[1], steps[1])
    _add_differences(blue - green, np.int16(7), curves[2], steps[1])
    in_filter = _folded(curves.reshape(3, len(rows), 2, -1, CELL), 2).view(np.uint16)
    parts = [in_filter.transpose(1, 3, 0, 2, 4).reshape(*cells, -1).copy().view(np.uint8)]
    for plane in steps.reshape(2, len(rows), 1 + CELL, -1, CELL):
        parts += [plane[:, 0], _folded(plane[:, 1:], 1)[..., 0].swapaxes(1, 2)]
    return np.concatenate(parts, axis=2)


def _folded(values: ByteArray, length: int) -> ByteArray:
    """The sums of the entries that lie a multiple of `length` apart on the last axis."""
    while values.shape[-1] > length:
        # Each half moves as one word. No sum passes 255, so nothing carries between its bytes.
        halves = values.view(f"u{values.shape[-1] // 2}")
        values = (halves[..., :1] + halves[..., 1:]).view(np.uint8)
    return values


@kernel
def _add_differences(
    plane: IntArray, most_step: np.int16, curves: ByteArray, steps: ByteArray
) -> None:
    """Per row: the curves of its even and odd lines; its steps across, and each line's down."""
    most_curve = np.int16(7)
    for y in range(len(curves) * CELL):
        a, b, c, d = plane[y], plane[y + 1], plane[y + 2], plane[y + 3]
        row = y // CELL
        curved, across, down = curves[row, y % 2], steps[row, 0], steps[row, 1 + y % CELL]
        for x in range(len(curved)):
            curve_x = abs(np.int16(b[x] - 2 * b[x + 1] + b[x + 2]))
            curve_y = abs(np.int16(a[x + 1] - 2 * b[x + 1] + c[x + 1]))
            curved[x] += min(curve_x, most_curve) + min(curve_y, most_curve)
        for x in range(len(across)):  # As one loop, these three would not be vectorised.
            step = abs(np.int16(b[x] - 3 * b[x + 1] + 3 * b[x + 2] - b[x + 3]))
            across[x] += min(step, most_step)
        for x in range(len(down)):
            step = abs(np.int16(a[x + 1] - 3 * b[x + 1] + 3 * c[x + 1] - d[x + 1]))
            down[x] += min(step, most_step)

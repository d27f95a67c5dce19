"""Finds the borders and caption bars that were added round a picture."""

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.cells.grid import CELL

_TOLERANCE = 6  # A line of a bar is one colour to within this, JPEG ringing allowed for.
_MOST_NESTED = 3


def inside_frame(rgb: ByteArray) -> tuple[slice, slice]:
    """The rows and columns of 8×8 cells that show the picture itself."""
    top = left = 0
    for _ in range(_MOST_NESTED):  # A bar may lie inside a border of another colour.
        rows, cols = _between_bars(rgb), _between_bars(rgb.swapaxes(0, 1))
        inner = rgb[rows, cols]
        if inner.shape == rgb.shape:
            break
        rgb, top, left = inner, top + rows.start // CELL, left + cols.start // CELL
    return slice(top, top + rgb.shape[0] // CELL), slice(left, left + rgb.shape[1] // CELL)


def _between_bars(rgb: ByteArray) -> slice:
    """The lines between the bars, if any, at the top and the bottom. They end on whole cells."""
    height = len(rgb)
    if min(rgb.shape[:2]) < 2 * CELL:
        return slice(0, height)
    lines = rgb[:, :: max(rgb.shape[1] // 160, 1)]
    top, bottom = _bar_depth(lines), _bar_depth(lines[::-1])
    # Filters and JPEG blocks smear a bar's edge into the picture, so a margin goes with it.
    start = -(-(top + CELL // 2) // CELL) * CELL if top else 0
    stop = (height - bottom - CELL // 2) // CELL * CELL if bottom else height
    return slice(start, max(start, stop))


def _bar_depth(lines: ByteArray) -> int:
    """How many of the first lines are a bar: one colour, maybe lettered, with a straight end."""
    colour = np.median(lines[:2], axis=(0, 1)).astype(np.int16)
    if (np.abs(lines[0] - colour).max(axis=1) <= _TOLERANCE).mean() < 0.85:
        return 0
    error = np.abs(lines[: len(lines) * 2 // 5] - colour).max(axis=2)
    near = (error <= 3 * _TOLERANCE).mean(axis=1)
    # It ends where a plain line gives way at once to lines that never become plain again.
    gone = np.flatnonzero(near < 0.15)
    full = np.flatnonzero(near[: gone[0] if len(gone) else None] >= 0.85)
    end = int(full[-1]) + 1 if len(full) else 0
    if not end or end + 3 > len(near) or near[end - 1] - near[end + 2] < 0.3:
        return 0
    has_grain = np.median(error[:end]) > 1 or (error[:end] <= _TOLERANCE).mean() < 0.5
    return 0 if has_grain else end  # Grain is a wall or a sky.

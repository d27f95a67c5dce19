"""Finds a thin line that was drawn round a picture."""

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.cells.grid import CELL
from splicecore.cells.saves import saves
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes, sampling
from splicecore.layout.cutting import interior
from splicecore.layout.page import SMALLEST_SIDE

_THICKEST = 8
_RINGING = 14  # Grey levels by which a lossy save moves the line.


def inside_hairline(photo: Photo) -> Box | None:
    """What the line surrounds: exactly, unless the picture was saved as JPEG with it.

    A line that was added moves the pixels off the grid of their earlier saves, and cutting it
    off moves them back.
    """
    if min(photo.width, photo.height) < SMALLEST_SIDE:
        return None
    thickness = _thickness(photo.rgb, 0) or _thickness(photo.rgb, _RINGING)
    if not thickness:
        return None
    inside = boxes.grown(Box(0, 0, photo.width, photo.height), -thickness)
    if photo.jpeg:
        return interior(photo, inside)
    shown = photo.derived(saves)
    is_on_grid = shown.shared_table is not None or shown.partial is not None
    return interior(photo, inside) if is_on_grid and thickness % CELL else inside


def _thickness(rgb: ByteArray, tolerance: int) -> int:
    """How many rings of pixels have one level, before one that has others. 0 if there is none."""
    level = np.median(_ring(rgb, 0))
    for depth in range(_THICKEST + 1):
        others = (np.abs(_ring(rgb, depth) - level) > tolerance).mean()
        if others > 0.03:
            return depth if others > 0.4 else 0
    return 0


def _ring(rgb: ByteArray, depth: int) -> ByteArray:
    inner = rgb[depth : len(rgb) - depth, depth : rgb.shape[1] - depth]
    return sampling.grey(np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])[None])

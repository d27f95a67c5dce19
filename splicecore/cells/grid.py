"""The grid that every map is measured on, and strips of it that fit the processor's cache."""

from collections.abc import Iterator

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray

CELL = 8
"""The side of a cell in pixels. Cells coincide with the blocks of a JPEG."""

_CELLS_AT_ONCE = 4096


def few_rows(start: int, stop: int, cols: int) -> Iterator[range]:
    """The rows of cells from `start` to `stop`, as many at a time as fit the cache."""
    count = max(_CELLS_AT_ONCE // max(cols, 1), 1)
    for first in range(start, stop, count):
        yield range(first, min(first + count, stop))


def surrounded(rgb: ByteArray, rows: range, before: int, after: int, border: int) -> ByteArray:
    """The pixels of these rows of whole cells, with more `before` and `after` them on both axes.

    Beyond the photo's edge they follow OpenCV's rule `border`.
    """
    top, bottom = rows.start * CELL - before, rows.stop * CELL + after
    right = rgb.shape[1] // CELL * CELL + after
    known = rgb[max(top, 0) : bottom, :right]
    below, beside = max(bottom - len(rgb), 0), right - known.shape[1]
    padded = cv2.copyMakeBorder(known, max(-top, 0), below, before, beside, border)
    return np.asarray(padded, np.uint8)

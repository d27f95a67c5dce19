"""Finds the lettering that was laid over a photo, and the strips behind it.

A sign's letters can be as level and even, and so can ones forged onto it. But they keep to a
plain surface within the scene, so they are left to be checked.
"""

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box, clip_box
from splicecore.layout import boxes, sampling
from splicecore.layout.letters import Row, rows_of_letters, widened

_MARGIN = 0.2  # Of the height. Captions and credits lie within this of the top or the bottom.


def find_lettering(rgb: ByteArray) -> list[Box]:
    """A box round each line, in a photo that is reduced to some 800 pixels."""
    levels, found = sampling.grey(rgb), []
    for row in rows_of_letters(rgb):
        strip = _strip(levels, row.box)
        if _is_laid_over(levels, row, strip):
            line = _whole_line(row)
            found.append(clip_box(boxes.around([line, strip or line]), *levels.shape[::-1]))
    return found


def _is_laid_over(levels: ByteArray, row: Row, strip: Box | None) -> bool:
    height, width = levels.shape
    left, top, right, bottom = boxes.corners(strip or row.box)
    from_border, from_side = min(top, height - bottom) / height, min(left, width - right) / width
    if row.is_long and not strip and _crosses_scene(levels, row):
        return True
    if strip and strip.width > 0.9 * width:
        return True
    # Dark letters, and letters on a plate, are what signs have too.
    margin = _MARGIN / 2 if row.is_dark or strip else _MARGIN
    is_placed = from_side < _MARGIN or abs(left + right - width) < 0.1 * width
    return from_border < margin and (is_placed or (row.is_long and not row.is_dark))


def _crosses_scene(levels: ByteArray, row: Row) -> bool:
    """Whether things pass behind the letters, or these have a black outline."""
    patch = clip_box(boxes.grown(row.box, 2), *levels.shape[::-1]).slices
    levels, ink = levels[patch], row.ink[patch]
    ground, rim = levels[~widened(ink, 3)], levels[widened(ink, 2) & ~widened(ink, 1)]
    if not ground.size or not rim.size:
        return False
    low, middle, high = np.quantile(ground, (0.15, 0.5, 0.85))
    return bool(high - low > 50 or (not row.is_dark and np.median(rim) < min(40, middle - 30)))


def _whole_line(row: Row) -> Box:
    """With the letters that merged with the scene, and room for outlines, accents and tails."""
    left, top, right, bottom = boxes.corners(row.box)
    if row.is_long and not row.is_dark:
        band = row.ink[top:bottom]
        inked = np.flatnonzero(band.any(axis=0) & ~band.all(axis=0) & band[-3:].any(axis=0))
        for run in np.split(inked, np.flatnonzero(np.diff(inked) > row.box.height) + 1):
            if len(run) and run[0] < right and run[-1] >= left:
                left, right = min(left, run[0]), max(right, run[-1] + 1)
    return boxes.grown(boxes.between(left, top, right, bottom), row.box.height // 3 + 1)


def _strip(levels: ByteArray, line: Box) -> Box | None:
    """The plate or strip behind the line, if sharp level edges run along above and below it."""
    left, top, right, bottom = boxes.corners(line)
    edges = []
    for start, way in ((top - 2, -1), (bottom + 1, 1)):
        rows = start + way * np.arange(2 * line.height)
        rows = rows[(rows >= 3) & (rows < len(levels) - 3)]
        near, above, below = (
            np.abs(levels[rows + one].astype(np.int16) - levels[rows + other])
            for one, other in ((-1, 1), (-3, -1), (1, 3))
        )
        sharp = near > 2 * np.minimum(above, below) + 6
        hits = np.flatnonzero(sharp[:, left:right].mean(axis=1) > 0.7)
        if not len(hits):
            return None
        edges.append((rows[hits[0]] + 2 * way, sharp[hits[0] : hits[0] + 2].any(axis=0)))
    (upper, along_top), (lower, along_bottom) = edges
    both = along_top.astype(np.float32) + along_bottom
    ends = np.flatnonzero(np.convolve(both, np.ones(9) / 9, "same") < 0.7)
    first, last = ends[ends < left].max(initial=0), ends[ends >= right].min(initial=len(both))
    return boxes.between(first, upper, last, lower + 1)

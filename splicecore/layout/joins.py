"""Locates the straight lines along which two pictures meet with no gap."""

from itertools import permutations

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box, clip_box
from splicecore.layout import boxes, sampling
from splicecore.layout.cuts import parts_of
from splicecore.layout.tiles import is_tiled

_PLAIN = 6  # Grey levels.


def find_joins(rgb: ByteArray, block: Box) -> list[Box]:
    """A narrow box along each join within `block`. It may be a collage's, or a splice's."""
    parts = parts_of(rgb, block)
    if len(parts) == 1 or is_tiled(rgb, block):
        return []
    reach = max(block.width, block.height) // 80 + 1
    upright = map(boxes.transposed, _level_joins([*map(boxes.transposed, parts)], reach))
    joins = (clip_box(box, *rgb.shape[1::-1]) for box in (*_level_joins(parts, reach), *upright))
    return [join for join in joins if not _holds_gutter(rgb, join)]


def _holds_gutter(rgb: ByteArray, join: Box) -> bool:
    """Between two photos that are much alike, a gutter's own edge is taken for the seam."""
    return bool(np.ptp(sampling.lines(rgb, join, join.height > join.width), axis=1).min() <= _PLAIN)


def _level_joins(parts: list[Box], reach: int) -> list[Box]:
    lines = (
        boxes.shared(upper._replace(top=lower.top, height=1), lower)
        for upper, lower in permutations(parts, 2)
        if upper.top + upper.height == lower.top
    )
    return boxes.joined(boxes.grown(line, reach) for line in lines if line)

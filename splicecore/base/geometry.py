"""Boxes in upright photo pixels."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from splicecore.base.arrays import BoolArray
from splicecore.base.errors import PhotoError
from splicecore.messages import Message


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def slices(self) -> tuple[slice, slice]:
        """Rows and columns of the box, to index an image with."""
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)


def clip_box(box: Sequence[float], width: int, height: int) -> Box:
    """The part of (left, top, width, height) that lies on a photo of this size, in whole pixels."""
    if len(box) != 4 or not all(math.isfinite(value) for value in box):
        raise PhotoError(Message("files-box-malformed"))
    if box[2] <= 0 or box[3] <= 0:
        raise PhotoError(Message("files-box-empty"))
    left, right = (round(min(max(float(x), 0), width)) for x in (box[0], box[0] + box[2]))
    top, bottom = (round(min(max(float(y), 0), height)) for y in (box[1], box[1] + box[3]))
    if right <= left or bottom <= top:
        raise PhotoError(Message("files-box-outside", width=width, height=height))
    return Box(left, top, right - left, bottom - top)


def bounding_box(mask: BoolArray) -> Box:
    """The smallest box round the marked pixels, of which there is at least one."""
    rows, cols = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return Box(int(cols[0]), int(rows[0]), int(cols[-1] - cols[0]) + 1, int(rows[-1] - rows[0]) + 1)

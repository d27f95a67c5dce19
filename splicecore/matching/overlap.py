"""What two aligned pictures both show, pixel on pixel."""

from dataclasses import dataclass

import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.layout import boxes
from splicecore.matching import warping

_SMALLEST_SIDE = 24


@dataclass(frozen=True, eq=False)
class Overlap:
    first: ByteArray
    second: ByteArray
    """Both (height, width, 3), upright like the first, and no finer than the coarser one."""
    inside: BoolArray
    """The pixels that both pictures have."""
    from_first: FloatArray
    from_second: FloatArray
    """Matrices from each picture's own pixels to these."""

    @property
    def size(self) -> warping.Size:
        return self.inside.shape[1], self.inside.shape[0]


def overlap_of(
    first: ByteArray, second: ByteArray, matrix: FloatArray, side: int
) -> Overlap | None:
    """The overlap, with at most the area of a 4:3 picture `side` wide; None if it is tiny.

    `matrix` leads from the pixels of `second` to those of `first`.
    """
    box = boxes.shared(warping.whole(first), warping.moved_box(warping.whole(second), matrix))
    if box is None:
        return None
    zoom = min(1, 1 / warping.zoom_of(matrix), side * np.sqrt(0.75 / boxes.area(box)))
    size = warping.fitted_size(box, zoom)
    if min(size) < _SMALLEST_SIDE:
        return None
    from_first = warping.framing(box, size)
    from_second = from_first @ matrix
    return Overlap(
        warping.warped(first, from_first, size),
        warping.warped(second, from_second, size),
        warping.covered(warping.whole(second), from_second, size),
        from_first,
        from_second,
    )

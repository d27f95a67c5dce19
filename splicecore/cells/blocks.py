"""The grid of blocks that every cue is measured on, and what each block looks like."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.grids import block_means, pad_to
from splicecore.base.threads import in_strips
from splicecore.cells.dct import ORDER, block_dct, squashed_sizes
from splicecore.cells.grid import CELL, few_rows
from splicecore.cells.usable import survey
from splicecore.imaging.orientation import stored_photo
from splicecore.imaging.photo import Photo

MOST_BLOCKS = 26_000
"""Blocks grow with the photo, so that only the first pass over its pixels takes longer."""

_DETAIL = np.column_stack([(ORDER > 0) & (ORDER <= 2), (ORDER > 2) & (ORDER <= 6), ORDER > 6])
_DETAIL_MEANS = (_DETAIL / _DETAIL.sum(axis=0)).astype(np.float32)


@dataclass(frozen=True, eq=False)
class BlockGrid:
    """The blocks inside a photo's borders, on its pixels as stored: before any EXIF turn."""

    stored: Photo
    pool: int
    """The side of a block in cells."""
    inside: tuple[slice, slice]
    """Where these blocks lie among those of the whole photo."""
    fill: FloatArray
    """(rows, cols): the share of the block that has camera grain."""
    shown: BoolArray
    """(rows, cols): whether the block shows anything, with grain or without."""
    colour: FloatArray
    """(rows, cols, 3): mean red, green and blue, each 0 to 1."""
    texture: FloatArray
    """(rows, cols, 3): coarse, middle and fine detail, each 0 to 1."""

    @property
    def shape(self) -> tuple[int, int]:
        return self.fill.shape[0], self.fill.shape[1]

    @property
    def side(self) -> int:
        """The side of a block in pixels."""
        return self.pool * CELL

    @property
    def usable(self) -> BoolArray:
        return self.fill > 0

    @property
    def pixels(self) -> tuple[slice, slice]:
        """The rows and columns under the blocks, whose last ones may reach past the photo."""
        rows, cols = (slice(part.start * self.side, part.stop * self.side) for part in self.inside)
        return rows, cols

    @property
    def rgb(self) -> ByteArray:
        return self.stored.rgb[self.pixels]

    @cached_property
    def reduced(self) -> ByteArray:
        """`rgb`, reduced so that each block is one cell."""
        return reduced(self.rgb, self.pool)

    def from_cells(self, values: FloatArray) -> FloatArray:
        """The mean in each block of `values`, which has an entry per cell of the stored photo."""
        return block_means(values, self.pool)[self.inside]

    def from_map(self, values: FloatArray) -> FloatArray:
        """A map of any size that spans `rgb`, resized onto the blocks."""
        height, width = self.rgb.shape[:2]
        size = max(round(width / self.side), 1), max(round(height / self.side), 1)
        how = cv2.INTER_AREA if values.shape[1] > size[0] else cv2.INTER_LINEAR
        resized = cv2.resize(np.ascontiguousarray(values, np.float32), size, interpolation=how)
        return pad_to(np.asarray(resized, np.float32), self.shape)


def default_pool(photo: Photo) -> int:
    """The side of a block in cells: the least that keeps to `MOST_BLOCKS`."""
    cells = (photo.height // CELL) * (photo.width // CELL)
    return int(np.ceil(np.sqrt(cells / MOST_BLOCKS)))


def reduced(pixels: ByteArray, pool: int) -> ByteArray:
    small = cv2.resize(pixels, None, fx=1 / pool, fy=1 / pool, interpolation=cv2.INTER_AREA)
    return np.asarray(small, np.uint8)


def block_grid(photo: Photo, pool: int | None = None) -> BlockGrid:
    """Blocks of `pool`×`pool` cells over a photo that has usable cells."""
    stored, pool = stored_photo(photo), pool or default_pool(photo)
    cells = stored.derived(survey)
    rows, cols = (slice(part.start // pool, -(-part.stop // pool)) for part in cells.picture)
    grainy = _block_sums(cells.grainy.astype(np.float32), pool)[rows, cols]
    detail = _block_sums(_detail(stored.rgb) * cells.grainy[..., None], pool)[rows, cols]
    return BlockGrid(
        stored,
        pool,
        inside=(rows, cols),
        fill=grainy / pool**2,
        shown=_block_sums(cells.usable.astype(np.float32), pool)[rows, cols] > 0,
        colour=block_means(cells.colour.astype(np.float32), pool)[rows, cols] / 255,
        texture=detail / np.maximum(grainy, 1)[..., None],
    )


def _block_sums(cells: FloatArray, pool: int) -> FloatArray:
    for axis in 0, 1:
        cells = np.add.reduceat(cells, np.arange(0, cells.shape[axis], pool), axis)
    return cells


def _detail(rgb: ByteArray) -> FloatArray:
    """Coarse, middle and fine detail in each cell."""
    detail = np.empty((rgb.shape[0] // CELL, rgb.shape[1] // CELL, 3), np.float32)

    def measure(start: int, stop: int) -> None:
        for rows in few_rows(start, stop, detail.shape[1]):
            detail[rows.start : rows.stop] = squashed_sizes(block_dct(rgb, rows)) @ _DETAIL_MEANS

    in_strips(measure, len(detail))
    return detail

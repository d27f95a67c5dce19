"""Which 8×8 cells of a photo can carry evidence."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, IntArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.kernels import kernel
from splicecore.base.threads import in_strips
from splicecore.cells.borders import inside_frame
from splicecore.cells.grid import CELL
from splicecore.imaging.photo import Photo
from splicecore.messages import Message

DARK = 5
BRIGHT = 250
MOST_BLANK_PIXELS = 24
PINNED = 2
SMALLEST_SIDE = 96
FEWEST_CELLS = 100


@dataclass(frozen=True, eq=False)
class Survey:
    """Arrays with one entry per whole cell: (height // 8, width // 8)."""

    colour: ByteArray
    """Mean R, G and B."""
    clipped: ByteArray
    """How many pixels have a channel at 0 or 255."""
    usable: BoolArray
    """Not burnt out, black, perfectly flat, transparent or part of a frame."""
    picture: tuple[slice, slice]
    """The cells inside any borders and caption bars."""

    @cached_property
    def grainy(self) -> BoolArray:
        """Usable, with grain in every channel. A vivid colour pins one to an end of its range."""
        planes = np.moveaxis(self.colour, 2, 0)
        free = [(plane > PINNED) & (plane < 254 - PINNED) for plane in planes]
        return np.asarray(self.usable & free[0] & free[1] & free[2])


def survey(photo: Photo) -> Survey:
    rows, cols = photo.height // CELL, photo.width // CELL
    stats = np.zeros((rows, cols, 6), np.uint8)
    lines = photo.rgb.reshape(photo.height, -1)

    def measure(start: int, stop: int) -> None:
        _measure(
            lines[start * CELL :], np.empty((4, 3 * cols * CELL), np.uint16), stats[start:stop]
        )

    in_strips(measure, rows)
    colour, (clipped, black_or_burnt, textured) = stats[..., :3], np.moveaxis(stats[..., 3:], 2, 0)
    blank, flat = black_or_burnt > MOST_BLANK_PIXELS, textured == 0
    # JPEG flattens single cells of a clear sky; only a wide flat area is taken to be drawn.
    usable = ~(blank | _opened(flat, 5))
    if photo.transparent is not None:
        see_through = photo.transparent[: rows * CELL, : cols * CELL]
        usable &= ~see_through.reshape(rows, CELL, cols, CELL).any(axis=(1, 3))
    picture = inside_frame(photo.rgb)
    inside = np.zeros_like(usable)
    inside[picture] = True
    return Survey(colour, clipped, usable & inside, picture)


def require_evidence(photo: Photo) -> None:
    """Raise, with advice, if the photo is too small or too blank for any method."""
    if min(photo.height, photo.width) < SMALLEST_SIDE:
        raise TooLittleEvidenceError(
            Message("check-too-small", width=photo.width, height=photo.height, needed=SMALLEST_SIDE)
        )
    if photo.derived(survey).usable.sum() < FEWEST_CELLS:
        raise TooLittleEvidenceError(Message("check-blank"))


def _opened(cells: BoolArray, size: int) -> BoolArray:
    if not cells.size:
        return cells
    square = np.ones((size, size), np.uint8)
    return cv2.morphologyEx(cells.astype(np.uint8), cv2.MORPH_OPEN, square) > 0


@kernel
def _measure(lines: ByteArray, scratch: IntArray, stats: ByteArray) -> None:
    """Per cell: mean R, G, B; pixels with a clipped channel; black or burnt ones; any texture."""
    sums, changes, clipped, blank = scratch[0], scratch[1], scratch[2], scratch[3]
    for row in range(len(stats)):
        scratch[:] = 0
        first = lines[row * CELL]
        for y in range(row * CELL, (row + 1) * CELL):
            line = lines[y]
            for x in range(len(sums)):
                sums[x] += line[x]
                changes[x] |= line[x] ^ first[x]
            for x in range(len(sums) // 3):
                red, green, blue = line[3 * x], line[3 * x + 1], line[3 * x + 2]
                luma = np.uint16(77 * red + 150 * green + 29 * blue)
                blank[x] += (luma < DARK * 256) | (luma > BRIGHT * 256)
                clipped[x] += (min(red, green, blue) == 0) | (max(red, green, blue) == 255)
        for col in range(stats.shape[1]):
            cell, left = stats[row, col], col * CELL
            for channel in range(3):
                total, textured, start = 0, 0, 3 * left + channel
                for j in range(CELL):
                    at = np.uint64(start + 3 * j)
                    total += sums[at]
                    textured |= changes[at] | (first[at] ^ first[start])
                cell[channel] = total // (CELL * CELL)
                cell[5] |= textured
            for j in range(CELL):
                cell[3] += clipped[left + j]
                cell[4] += blank[left + j]

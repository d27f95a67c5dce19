"""Which 8×8 cells of a photo can carry evidence."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.threads import in_strips, kernel
from splicecore.cells.borders import inside_frame
from splicecore.cells.grid import CELL
from splicecore.imaging.photo import Photo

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
    stats = np.empty((rows, cols, 6), np.uint8)
    in_strips(lambda start, stop: _measure(photo.rgb, start, stop, stats), rows)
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
            f"This picture is too small to analyse ({photo.width}×{photo.height} pixels; each side "
            f"needs at least {SMALLEST_SIDE}). Look for a larger copy, ideally the original file."
        )
    if photo.derived(survey).usable.sum() < FEWEST_CELLS:
        raise TooLittleEvidenceError(
            "This picture is blank, or nearly all black, burnt out, transparent or flat colour, so "
            "it has no camera grain to analyse. Check that it is the right file, or look for the "
            "original photo."
        )


def _opened(cells: BoolArray, size: int) -> BoolArray:
    if not cells.size:
        return cells
    square = np.ones((size, size), np.uint8)
    return cv2.morphologyEx(cells.astype(np.uint8), cv2.MORPH_OPEN, square) > 0


@kernel
def _measure(rgb: ByteArray, start: int, stop: int, stats: ByteArray) -> None:
    """Per cell: mean R, G, B; pixels with a clipped channel; black or burnt ones; any texture."""
    span = stats.shape[1] * CELL
    sums = np.empty(3 * span, np.uint16)
    changes = np.empty(3 * span, np.uint8)
    clipped = np.empty(span, np.uint8)
    blank = np.empty(span, np.uint8)
    for row in range(start, stop):
        sums[:], changes[:], clipped[:], blank[:] = 0, 0, 0, 0
        first = rgb[row * CELL].ravel()
        for y in range(row * CELL, (row + 1) * CELL):
            line = rgb[y].ravel()
            for x in range(3 * span):
                sums[x] += line[x]
                changes[x] |= line[x] ^ first[x]
            for x in range(span):
                red, green, blue = line[3 * x], line[3 * x + 1], line[3 * x + 2]
                luma = np.uint16(77 * red + 150 * green + 29 * blue)
                blank[x] += (luma < DARK * 256) | (luma > BRIGHT * 256)
                clipped[x] += (min(red, green, blue) == 0) | (max(red, green, blue) == 255)
        for col in range(stats.shape[1]):
            left = col * CELL
            textured = 0
            for channel in range(3):
                total = 0
                for x in range(3 * left + channel, 3 * (left + CELL), 3):
                    total += sums[x]
                    textured |= changes[x] | (first[x] ^ first[3 * left + channel])
                stats[row, col, channel] = total // (CELL * CELL)
            any_clipped, all_blank = 0, 0
            for x in range(left, left + CELL):
                any_clipped += clipped[x]
                all_blank += blank[x]
            stats[row, col, 3], stats[row, col, 4] = any_clipped, all_blank
            stats[row, col, 5] = textured

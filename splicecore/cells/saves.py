"""The JPEG saves that a picture went through, as far as its header and its pixels tell.

A save that the whole picture shares came after any edit, so it says nothing about one. It only
sets how much evidence is left. Such saves are peeled off, to look for an earlier one under them.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, IntArray
from splicecore.cells.buried_jpeg import buried_quality
from splicecore.cells.double_jpeg import (
    COARSEST_MODELLED,
    FREQUENCIES,
    JpegHistory,
    jpeg_history,
    quantised,
    shared_steps,
)
from splicecore.cells.grid import CELL
from splicecore.cells.jpeg_lattice import table_in_pixels, were_saved
from splicecore.cells.lossy_marks import has_webp_grid
from splicecore.cells.usable import survey
from splicecore.cells.veiled_jpeg import veiled_history
from splicecore.imaging.jpeg_tables import completed_table, nearest_quality
from splicecore.imaging.orientation import stored_photo
from splicecore.imaging.photo import Photo

_MOST_CLIPPED_PIXELS = 4  # More of them move a block's coefficients off the JPEG's steps.
_MARGIN = 6
_FINEST_QUALITY = 97
_MOST_SAVES = 3
_LEAST_LACK, _LEAST_VEILED_LACK = 0.15, 0.3
_CLEAR_LACK = 0.65  # A shared save under one that is hardly finer can seem lacking up to here.


@dataclass(frozen=True, eq=False)
class Saves:
    shared_table: IntArray | None
    """The luma steps (8, 8) of the earliest save that the whole picture shares, if there is one."""
    partial: JpegHistory | None
    """A still earlier save, which some area lacks."""
    veiled: JpegHistory | None = None
    """Failing that, one on another grid or under another format. No area need lack it."""

    @property
    def lacked(self) -> JpegHistory | None:
        """Whichever of the two some area lacks."""
        if self.veiled and self.veiled.lack.max() > _LEAST_VEILED_LACK:
            return self.veiled
        return self.partial

    @property
    def quality(self) -> int | None:
        """The libjpeg quality nearest to `shared_table`."""
        return None if self.shared_table is None else nearest_quality(self.shared_table)


def saves(photo: Photo) -> Saves:
    """For the pixels as stored. A lossless copy of a JPEG gets the same answer as the JPEG."""
    photo = stored_photo(photo)
    table = photo.derived(last_table)
    if min(photo.height, photo.width) < CELL:
        return Saves(table, None)
    cells = photo.derived(survey)
    intact = cells.usable & (cells.clipped <= _MOST_CLIPPED_PIXELS)
    if table is None and _had_another_format(photo):
        return Saves(None, None, veiled_history(photo, None, intact))
    unclippable = cells.usable & _far_from_clipping(photo.rgb)
    for _ in range(_MOST_SAVES):
        saved = quantised(photo.rgb, table)
        if table is not None and (steps := shared_steps(saved, unclippable)) is not None:
            table = _peeled(table, steps)
            continue
        history = jpeg_history(saved, intact)
        if history is None and table is not None:
            return Saves(table, None, veiled_history(photo, table, intact))
        if history is None or history.lack.max() > _LEAST_LACK:
            return Saves(table, history)
        table = _peeled(table, history.earlier_steps)
    return Saves(table, None)


def last_table(photo: Photo) -> IntArray | None:
    """The luma steps (8, 8) of a JPEG, or of the one that a lossless file is a copy of."""
    if photo.jpeg:
        return photo.jpeg.luma_table
    if photo.lossy or min(photo.height, photo.width) < CELL:
        return None
    cells = photo.derived(survey)
    return _table_of_lossless(photo.rgb, cells.usable & (cells.clipped == 0))


def worst_quality(photo: Photo) -> int | None:
    """The lowest quality of all the JPEG saves that show, also under a resizing or a crop.

    A save that some area clearly lacks is left out. It came before an edit, and gives that away.
    """
    shown, buried = photo.derived(saves), photo.derived(buried_quality)
    qualities, history = [shown.quality], shown.partial or shown.veiled
    if history is None:
        qualities.append(buried)
    elif history.lack.max() < _CLEAR_LACK:
        earlier = _peeled(shown.shared_table, history.earlier_steps)
        qualities += [buried, nearest_quality(earlier)]
    elif buried and buried < COARSEST_MODELLED:
        qualities.append(buried)
    return min(filter(None, qualities), default=None)


def _had_another_format(photo: Photo) -> bool:
    """Whether a lossy save other than JPEG came last. A grey GIF loses nothing."""
    return (photo.lossy and photo.format != "GIF") or has_webp_grid(photo.rgb)


def _table_of_lossless(rgb: ByteArray, unclipped: BoolArray) -> IntArray | None:
    """The table of the JPEG that a lossless file is a copy of, if it is one."""
    table = table_in_pixels(rgb, unclipped)
    if table is None or nearest_quality(table) < _FINEST_QUALITY:
        return table
    # A piece pasted into a decoded JPEG also leaves only steps of 1 that all blocks keep to.
    history = jpeg_history(quantised(rgb, table), unclipped)
    if history is None:
        return table
    lacking = unclipped & (history.lack > _LEAST_LACK)
    return table if not lacking.any() or were_saved(rgb, lacking) else None


def _far_from_clipping(rgb: ByteArray) -> BoolArray:
    """The cells that no earlier decoding clipped. A later save moves such pixels off 0 and 255."""
    rows, cols = (length // CELL for length in rgb.shape[:2])
    inside = cv2.inRange(rgb[: rows * CELL, : cols * CELL], (_MARGIN,) * 3, (255 - _MARGIN,) * 3)
    return np.asarray(cv2.resize(inside, (cols, rows), interpolation=cv2.INTER_AREA) == 255)


def _peeled(table: IntArray | None, earlier_steps: IntArray) -> IntArray:
    """The table of the earlier save. A step finer than the later one has left no mark."""
    steps = np.zeros(CELL * CELL, int)
    steps[FREQUENCIES] = np.where(earlier_steps > 1, earlier_steps, 0)
    earlier = completed_table(steps.reshape(CELL, CELL))
    return earlier if table is None else np.maximum(earlier, table)

"""Measures how much of a picture is left in one copy of it."""

from collections.abc import Sequence

import numpy as np
from scipy.fft import dct

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.cells.dct import ORDER, block_dct
from splicecore.cells.lossy_marks import has_palette
from splicecore.cells.saves import saves
from splicecore.cells.usable import survey
from splicecore.copies.ranking import Worth
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes

_TILES, _LINES = 4, 64  # Tiles a side, and the lines that are read in each.
_NOISE = 1  # In squared grey levels: what rounding and a fine save add at every frequency.
_CALM = 0.1  # Slopes this weak count as no detail.
_LEAST_CYCLES = 60  # So that a plain tile, which a caption may cover, weighs little.
_UNSTATED_QUALITY = 75  # Of a lossy file that states none. HEIC is what phones save.
_WEIGHT_OF_QUALITY = 0.15  # It is slight, since enlarging a file hides how coarsely it was saved.
_WITHOUT_GRAIN = 0.9
_FINEST, _GRAIN_ROWS = ORDER >= 10, 24
_LEAST_GRAIN = 0.4  # In grey levels. Rounding to whole ones gives 0.29 on its own.
_ON_A_PAGE = 0.35
_IN_A_PALETTE = 0.25  # Its dithering and its steps would pass for detail.


def worth_of(photo: Photo, panels: Sequence[Box]) -> Worth:
    """That of its largest panel."""
    box = max(panels, key=boxes.area)
    green = photo.rgb[box.slices][..., 1]
    detail = _cycles(green) * _cycles(green.T) if min(green.shape) > _TILES else 0.0
    last = _UNSTATED_QUALITY if photo.lossy and photo.format != "HEIF" else 100
    last = photo.jpeg.quality if photo.jpeg else last
    is_whole = green.shape == photo.rgb.shape[:2]
    worst = min(last, photo.derived(saves).quality or last) if is_whole else last
    if not is_whole:
        detail *= _ON_A_PAGE
    elif not photo.jpeg and has_palette(photo.rgb):
        detail, worst = detail * _IN_A_PALETTE, 1
    elif not photo.lossy and photo.derived(saves).quality is None and _lacks_grain(photo):
        detail *= _WITHOUT_GRAIN
    history = is_whole, worst, worst == last, photo.lossy
    return Worth(boxes.area(box), history, detail * (worst / 100) ** _WEIGHT_OF_QUALITY)


def _lacks_grain(photo: Photo) -> bool:
    """Whether the calmer cells lack the finest detail, which only a camera's noise puts there."""
    usable = photo.derived(survey).usable
    if not usable.any():
        return True
    rows = np.flatnonzero(usable.any(axis=1))
    rows = rows[:: max(len(rows) // _GRAIN_ROWS, 1)]
    blocks = np.concatenate([block_dct(photo.rgb, range(r, r + 1))[0][usable[r]] for r in rows])
    return bool(np.quantile(np.sqrt((blocks[:, _FINEST] ** 2).mean(axis=1)), 0.25) < _LEAST_GRAIN)


def _cycles(plane: ByteArray) -> float:
    """The mean frequency of the slopes along the rows, in half cycles across the whole picture.

    Shrinking and cropping lower it, and enlarging does not raise it. It is a geometric mean over
    tiles, so that a caption does not decide it.
    """
    length = plane.shape[1] // _TILES
    rows = np.linspace(0, len(plane) - 1, _TILES * _LINES).astype(int)
    lines = plane[rows, : _TILES * length].reshape(_TILES, _LINES, _TILES, length)
    power = np.square(dct(lines.astype(np.float32), norm="ortho")).mean(axis=1)
    frequencies = np.arange(length) / length
    slopes = (power - _NOISE).clip(0) * frequencies**2
    means = (slopes * frequencies).mean(axis=-1) / (slopes.mean(axis=-1) + _CALM)
    return float(np.exp(np.log(plane.shape[1] * means + _LEAST_CYCLES).mean()))

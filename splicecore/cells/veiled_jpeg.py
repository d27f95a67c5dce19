"""Reads a JPEG save through a later one that does not share its blocks.

That is a save as WebP or HEIC, or any save after a crop or a mirror. To the earlier blocks it is
only noise, so their coefficients still gather loosely round the multiples of their steps.
"""

from dataclasses import replace

import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray, IntArray
from splicecore.cells.dct import TRANSFORM, blocks_on_every_grid
from splicecore.cells.double_jpeg import FREQUENCIES, JpegHistory, jpeg_history, quantised
from splicecore.cells.grid import CELL
from splicecore.cells.usable import FEWEST_CELLS
from splicecore.imaging.jpeg_tables import nearest_quality
from splicecore.imaging.photo import Photo

_NOISE = 2.0  # Of a coefficient, as WebP adds at quality 90. Fitting it to each file gains nothing.
_COARSEST_VEIL = 80  # As a libjpeg quality. A coarser save leaves too little.

_SCOUTS = 800  # Blocks that try every place of the grid.
_SCOUTED = FREQUENCIES[1:21]
_BIN, _BINS = 0.5, 256
_MULTIPLES = (np.arange(_BINS)[:, None] + 0.5) * _BIN / np.arange(4, 25)
_WAVES = np.cos(2 * np.pi * _MULTIPLES) * (_MULTIPLES > 0.75) * (_MULTIPLES < 5.25)
"""(bins, steps): 1 on each of a step's first multiples, and −1 between two."""
_BY_CHANCE = 2.5  # In standard deviations.
_LEAST_GATHERING = 6.0
_ECHO = 0.3  # Of a grid's gathering: as much as shows where only its rows or its columns fit.


def veiled_history(photo: Photo, table: IntArray | None, intact: BoolArray) -> JpegHistory | None:
    """As `jpeg_history`, under the JPEG save with this `table`, or else under another format.

    A save that most of the picture lacks is a pasted piece's own, and is left out.
    """
    if min(intact.shape) < 2 or intact.sum() < FEWEST_CELLS:
        return None
    if table is not None and nearest_quality(table) < _COARSEST_VEIL:
        return None
    # AVIF and video can keep 8×8 blocks to steps of their own, as JPEG does.
    has_own_steps = table is not None or (photo.lossy and photo.format not in ("WEBP", "HEIF"))
    corner = _earlier_corner(photo.rgb, has_own_steps)
    history = corner and _history_from(*corner, photo.rgb, intact)
    return history if history and np.median(history.lack[intact]) < 0 else None


def _history_from(top: int, left: int, rgb: ByteArray, intact: BoolArray) -> JpegHistory | None:
    """Of the blocks that start there. Each speaks for the cell that holds most of it."""
    saved = quantised(rgb[top:, left:], None)
    rows, cols = saved.levels[0].shape
    down, across = int(top > CELL // 2), int(left > CELL // 2)
    cells = np.s_[down : down + rows, across : across + cols]
    padded = np.pad(intact, (0, 1))
    if (history := jpeg_history(saved, padded[cells].copy(), _NOISE)) is None:
        return None
    evidence = np.zeros((*padded.shape, history.evidence.shape[2]), np.float32)
    evidence[cells] = history.evidence
    return replace(history, evidence=evidence[:-1, :-1])


def _earlier_corner(rgb: ByteArray, has_own_steps: bool) -> tuple[int, int] | None:
    """The top and left of the earlier save's first whole block, if such a save shows."""
    gathering = _gathering(rgb)
    if has_own_steps:
        own, gathering[0, 0] = gathering[0, 0], 0
        gathering[0] -= _ECHO * own
        gathering[:, 0] -= _ECHO * own
    return divmod(int(gathering.argmax()), CELL) if gathering.max() > _LEAST_GATHERING else None


def _gathering(rgb: ByteArray) -> FloatArray:
    """(tops, lefts): how surely the blocks that start there keep to some steps."""
    blocks = blocks_on_every_grid(rgb, _SCOUTS)
    sizes = np.abs(blocks.reshape(-1, CELL * CELL) @ TRANSFORM[:, _SCOUTED])
    bins = np.minimum(sizes / _BIN, _BINS - 1).astype(int).reshape(len(blocks), -1)
    firsts = np.arange(bins.shape[1]) * _BINS
    counts = np.bincount((bins + firsts).ravel(), None, firsts.size * _BINS).reshape(-1, _BINS)
    sureness = counts @ _WAVES / np.sqrt(counts @ _WAVES**2 + 1)
    sureness = sureness.reshape(CELL, CELL, len(_SCOUTED), -1)
    sureness -= np.median(sureness, axis=(0, 1))  # What shows on every grid is the scene's.
    return np.asarray(np.maximum(sureness.max(axis=3) - _BY_CHANCE, 0).sum(axis=2))

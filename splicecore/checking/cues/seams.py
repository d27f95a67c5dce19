"""The seam cue: outlines that look cut out, and not photographed.

A sharp flower before a blurred meadow differs from it as a pasted one would, but has no seam. Many
real things have outlines as clean as a cut, though, so a seam is no evidence on its own.
"""

import numpy as np
from scipy.special import expit

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.grids import pad_to
from splicecore.base.scoremap import Scale
from splicecore.cells.blocks import BlockGrid
from splicecore.cells.grid import CELL
from splicecore.checking.cue import Cue, Reading, odds_channels
from splicecore.imaging.photo import Photo
from splicecore.runtime.networks import load_network

INPUTS = {"pixels": ["red", "green", "blue"]}
_PIXELS_AT_ONCE = 500_000  # The network holds 180 bytes for each.
_REACH = 7  # In cells: no answer depends on pixels that are further away.


def measure(photo: Photo, grid: BlockGrid) -> Reading:
    seam, inside = (pad_to(plane, grid.shape) for plane in _logits(_whole_cells(grid.reduced)))
    return Reading(odds_channels(seam=seam, inside=inside), display=expit(seam))


def _logits(rgb: ByteArray) -> FloatArray:
    """(2, rows, cols), from overlapping parts along the longer side."""
    network, axis = load_network("seams", INPUTS), int(rgb.shape[1] > rgb.shape[0])
    cells = np.arange(rgb.shape[axis] // CELL)
    parts = []
    for own in np.array_split(cells, -(-rgb[..., 0].size // _PIXELS_AT_ONCE)):
        start, stop = max(own[0] - _REACH, 0), own[-1] + 1 + _REACH
        pixels = np.split(rgb, [start * CELL, stop * CELL], axis)[1].transpose(2, 0, 1)
        parts.append(network(pixels=pixels[None].astype(np.float32))[0].take(own - start, axis + 1))
    return np.concatenate(parts, axis + 1)


def _whole_cells(rgb: ByteArray) -> ByteArray:
    below, beside = (-length % CELL for length in rgb.shape[:2])
    return np.pad(rgb, [(0, below), (0, beside), (0, 0)], "symmetric")


CUE = Cue(
    key="seams",
    scale=Scale(low=0.1, high=0.9, threshold=np.inf),
    channels=("seam_odds", "seam_chance", "inside_odds", "inside_chance"),
    measure=measure,
    smoothing=0.4,
)

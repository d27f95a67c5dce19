"""The seam cue: outlines that look cut out, and not photographed.

A sharp flower before a blurred meadow differs from it as a pasted one would, but has no seam. Many
real things have outlines as clean as a cut, though, so a seam is no evidence on its own.
"""

import cv2
import numpy as np
from scipy.special import expit

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.grids import pad_to
from splicecore.base.scoremap import Scale
from splicecore.cells.blocks import BlockGrid
from splicecore.cells.grid import CELL
from splicecore.detector.cue import Cue, Reading
from splicecore.imaging.photo import Photo
from splicecore.runtime.networks import load_network

INPUTS = {"slopes": [f"{plane}_{way}" for way in ("across", "down") for plane in ("y", "cr", "cb")]}

_TO_YCC = np.array([[0.299, 0.587, 0.114], [0.5, -0.419, -0.081], [-0.169, -0.331, 0.5]])


def measure(photo: Photo, grid: BlockGrid) -> Reading:
    odds = pad_to(seam_logits(grid.rgb, grid.pool), grid.shape)
    chance, usable = expit(odds), grid.usable.astype(np.float32)
    channels = {
        "odds": np.clip(odds / 3 + 1, -1, 3) * usable,
        "chance": 3 * chance * usable,
        "measured": usable,
    }
    return Reading(channels, display=chance)


def seam_logits(rgb: ByteArray, pool: int) -> FloatArray:
    """The log odds (rows, cols) that a seam crosses each block of `pool`×`pool` cells."""
    logits = load_network("seams", INPUTS)(slopes=slopes(to_cells(rgb, pool))[None])
    return np.asarray(logits[0, 0])


def to_cells(rgb: ByteArray, pool: int) -> ByteArray:
    """`rgb` reduced so that each block, the partial ones at its far edges too, is one cell."""
    small = cv2.resize(rgb, None, fx=1 / pool, fy=1 / pool, interpolation=cv2.INTER_AREA)
    below, beside = (-length % CELL for length in small.shape[:2])
    return np.asarray(cv2.copyMakeBorder(small, 0, below, 0, beside, cv2.BORDER_REFLECT), np.uint8)


def slopes(rgb: ByteArray) -> FloatArray:
    """Steps (6, height, width) between neighbours, squashed so that faint ones count too."""
    planes = cv2.transform(rgb.astype(np.float32), _TO_YCC / 2)
    across, down = (
        cv2.filter2D(planes, -1, kernel, anchor=(0, 0), borderType=cv2.BORDER_REPLICATE)
        for kernel in (np.array([[-1.0, 1.0]]), np.array([[-1.0], [1.0]]))
    )
    steps = np.stack([*cv2.split(across), *cv2.split(down)], dtype=np.float32)
    return np.asarray(np.arcsinh(steps, out=steps))


CUE = Cue(
    key="seams",
    title="Cut edges",
    meaning=(
        "Edges that look cut out. Many real edges do too, so they count only round an area that "
        "differs in other ways."
    ),
    scale=Scale(low=0.1, high=0.9, threshold=np.inf),
    channels=("odds", "chance", "measured"),
    measure=measure,
    smoothing=0.4,
    scale_ends=("no cut", "looks cut"),
)

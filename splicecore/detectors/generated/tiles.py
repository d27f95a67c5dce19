"""Reads the fine trace of a generator's decoder, in tiles of a picture's own pixels."""

from pathlib import Path

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.grids import mirrored_out
from splicecore.base.paths import MODELS
from splicecore.base.threads import shared_out
from splicecore.runtime.descriptions import INPUTS
from splicecore.runtime.networks import load_network

NETWORK = "decoder"
TILE = 196
MOST_TILES = 12

_LONGEST_SHORT_SIDE, _USUAL_SHORT_SIDE = 1300, 1024
_USUAL_TRACE = -2.0
"""Of photos. It counts as one more tile, since a few tiles alone can mislead."""


def trace(rgb: ByteArray, folder: Path = MODELS, most: int = MOST_TILES) -> float:
    """The mean log odds that a decoder drew the pixels, as `most` of the tiles foretell it."""
    every, network = tiles(rgb), load_network(NETWORK, INPUTS, folder=folder)
    chosen = np.stack(_spread(every, most)).transpose(0, 3, 1, 2).astype(np.float32)
    # One at a time, since 8-bit arithmetic would take its ranges from all of them together.
    odds = shared_out(lambda tile: network(pixels=tile[None]).mean(), list(chosen))
    return float(np.average([_USUAL_TRACE, np.mean(odds)], weights=[1, len(every)]))


def tiles(rgb: ByteArray) -> list[ByteArray]:
    """Each (TILE, TILE, 3), spread evenly over the picture."""
    rgb = mirrored_out(at_web_size(rgb), (TILE, TILE))
    tops, lefts = (range(side % TILE // 2, side - TILE + 1, TILE) for side in rgb.shape[:2])
    every = [rgb[top : top + TILE, left : left + TILE] for top in tops for left in lefts]
    return _spread(every, MOST_TILES)


def _spread(every: list[ByteArray], most: int) -> list[ByteArray]:
    count = min(len(every), most)
    return [every[int((number + 0.5) * len(every) / count)] for number in range(count)]


def at_web_size(rgb: ByteArray) -> ByteArray:
    """Generators draw about a megapixel. Much larger pictures are reduced to that."""
    if min(rgb.shape[:2]) <= _LONGEST_SHORT_SIDE:
        return rgb
    scale = _USUAL_SHORT_SIDE / min(rgb.shape[:2])
    return np.asarray(cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), "u1")

"""Reads the fine trace of a generator's decoder, in tiles of a picture's own pixels."""

from pathlib import Path

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.paths import MODELS
from splicecore.detectors.generated.views import INPUTS
from splicecore.runtime.networks import load_network

NETWORK = "decoder"
TILE = 196
MOST_TILES = 12

_LONGEST_SHORT_SIDE, _USUAL_SHORT_SIDE = 1300, 1024
_USUAL_TRACE = -2.0
"""Of photos. It counts as one more tile, since a few tiles alone can mislead."""


def trace(rgb: ByteArray, folder: Path = MODELS) -> float:
    """The mean log odds that a decoder drew the pixels."""
    pixels = tiles(rgb).transpose(0, 3, 1, 2).astype(np.float32)
    network = load_network(NETWORK, INPUTS, folder=folder)
    # One at a time, since 8-bit arithmetic would take its ranges from all of them together.
    return float(np.mean([_USUAL_TRACE, *(network(pixels=tile[None]).mean() for tile in pixels)]))


def tiles(rgb: ByteArray) -> ByteArray:
    """(n, TILE, TILE, 3), spread evenly over the picture."""
    rgb = at_web_size(rgb)
    below, beside = np.maximum(TILE - np.array(rgb.shape[:2]), 0)
    if below or beside:
        rgb = np.pad(rgb, [(0, below), (0, beside), (0, 0)], "symmetric")
    tops, lefts = (range(side % TILE // 2, side - TILE + 1, TILE) for side in rgb.shape[:2])
    corners = [(top, left) for top in tops for left in lefts]
    count = min(len(corners), MOST_TILES)
    chosen = (corners[int((number + 0.5) * len(corners) / count)] for number in range(count))
    return np.stack([rgb[top : top + TILE, left : left + TILE] for top, left in chosen])


def at_web_size(rgb: ByteArray) -> ByteArray:
    """Generators draw about a megapixel. Much larger pictures are reduced to that."""
    if min(rgb.shape[:2]) <= _LONGEST_SHORT_SIDE:
        return rgb
    scale = _USUAL_SHORT_SIDE / min(rgb.shape[:2])
    return np.asarray(cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), "u1")

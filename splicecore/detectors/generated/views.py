"""The squares of a picture that the network sees, and its description of each."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.paths import MODELS
from splicecore.runtime.networks import load_network

NETWORK = "generated"
INPUTS = {"pixels": ["red", "green", "blue"]}
SIDE = 224
SMALLEST_SIDE = 160
"""Of the pictures that are judged."""
DETAIL = 0.36
"""The side of a detail, as a share of the picture's shorter side."""

_DETAIL_PLACES = (0.5, 0.4), (0.12, 0.75), (0.88, 0.6)


def views(rgb: ByteArray) -> list[ByteArray]:
    """The largest square in the middle, and then three details.

    All are squares and scale with the picture, so neither its shape nor its size is seen.
    """
    side = min(rgb.shape[:2])
    details = (square(rgb, round(DETAIL * side), *place) for place in _DETAIL_PLACES)
    return [square(rgb, side, 0.5, 0.5), *details]


def square(rgb: ByteArray, side: int, across: float, down: float) -> ByteArray:
    """`across` and `down` run from 0 to 1, as far as the square can be moved."""
    top, left = round(down * (rgb.shape[0] - side)), round(across * (rgb.shape[1] - side))
    return rgb[top : top + side, left : left + side]


def describe(squares: Sequence[ByteArray], folder: Path = MODELS) -> FloatArray:
    """For each square, its texture and its meaning: (squares, 2, features)."""
    pixels = np.stack([resized(each) for each in squares]).transpose(0, 3, 1, 2)
    return load_network(NETWORK, INPUTS, folder=folder)(pixels=pixels.astype(np.float32))


def resized(rgb: ByteArray) -> ByteArray:
    how = cv2.INTER_AREA if len(rgb) > SIDE else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(rgb, (SIDE, SIDE), interpolation=how), np.uint8)

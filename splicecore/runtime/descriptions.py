"""The square of a picture that SigLIP 2 sees, and its description of it."""

import hashlib
from pathlib import Path

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.paths import MODELS
from splicecore.imaging.photo import Photo
from splicecore.runtime.networks import load_network

NETWORK = "generated"
INPUTS = {"pixels": ["red", "green", "blue"]}
SIDE = 224
SMALLEST_SIDE = 160
"""Of the pictures that are judged."""


def description_of(photo: Photo) -> FloatArray:
    """`describe` of the photo's middle. The check and the detector of AI share one run."""
    return photo.derived(_of_middle)


def _of_middle(photo: Photo) -> FloatArray:
    view = resized(middle(photo.rgb))
    key = hashlib.sha256(view.data).digest()  # Each detector cuts a collage's photos out anew.
    if key not in photo.described:
        photo.described[key] = describe(view)
    return photo.described[key]


def middle(rgb: ByteArray) -> ByteArray:
    """The largest square there, so that neither the picture's shape nor its size is seen."""
    return square(rgb, min(rgb.shape[:2]), 0.5, 0.5)


def square(rgb: ByteArray, side: int, across: float, down: float) -> ByteArray:
    """`across` and `down` run from 0 to 1, as far as the square can be moved."""
    top, left = round(down * (rgb.shape[0] - side)), round(across * (rgb.shape[1] - side))
    return rgb[top : top + side, left : left + side]


def describe(view: ByteArray, folder: Path = MODELS) -> FloatArray:
    """The texture and the meaning of a view, which is squashed to a square: (2, features)."""
    pixels = resized(view).transpose(2, 0, 1)[None].astype(np.float32)
    return np.asarray(load_network(NETWORK, INPUTS, folder=folder)(pixels=pixels)[0])


def resized(rgb: ByteArray) -> ByteArray:
    how = cv2.INTER_AREA if max(rgb.shape) > SIDE else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(rgb, (SIDE, SIDE), interpolation=how), np.uint8)


def unit(vectors: FloatArray) -> FloatArray:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))

"""The camera trace of every part of a photo."""

from dataclasses import dataclass

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.threads import in_strips
from splicecore.cells.dct import ORDER
from splicecore.cells.grid import CELL
from splicecore.cells.usable import survey
from splicecore.detector.cues.camera_trace.features import block_sums, window_features
from splicecore.imaging.orientation import stored_photo
from splicecore.imaging.photo import Photo
from splicecore.runtime.weights import Weights, load_weights

WINDOWS = (3, 7)
"""Window sides, in blocks."""
MOST_BLOCKS = 26_000
"""Blocks grow with the photo, so that only the first pass over its pixels takes longer."""
_ROWS_AT_ONCE = 8

_DETAIL_LEVELS = np.column_stack(
    [(ORDER > 0) & (ORDER <= 2), (ORDER > 2) & (ORDER <= 6), ORDER > 6]
)


@dataclass(frozen=True, eq=False)
class Trace:
    """One entry per block of `pool`×`pool` cells."""

    embeddings: FloatArray
    """(len(WINDOWS), rows, cols, d), each of unit length."""
    texture: FloatArray
    """(rows, cols, 3): coarse, middle and fine detail, each 0 to 1."""
    fill: FloatArray
    """(rows, cols): the usable share of the block."""
    pool: int


def embed(features: FloatArray, weights: Weights) -> FloatArray:
    """Unit vectors (n, d) for window features (n, FEATURES)."""
    for layer in range(3):
        features = features @ weights[f"weight{layer}"] + weights[f"bias{layer}"]
        if layer < 2:
            np.maximum(features, 0, out=features)
    return np.asarray(features / np.linalg.norm(features, axis=1, keepdims=True))


def camera_trace(photo: Photo, pool: int | None = None, weights: Weights | None = None) -> Trace:
    """The trace of the pixels as stored, so that cells coincide with a JPEG's own blocks."""
    photo = stored_photo(photo)
    usable = photo.derived(survey).grainy
    pool = pool or int(np.ceil(np.sqrt(usable.size / MOST_BLOCKS)))
    sums = block_sums(photo.rgb, usable, pool)
    weights = weights or load_weights("trace")
    depth = len(weights["bias2"])
    embeddings = np.empty((len(WINDOWS), *sums.shape[:2], depth), np.float32)

    def fill_rows(start: int, stop: int) -> None:
        for first in range(start, stop, _ROWS_AT_ONCE):
            rows = range(first, min(first + _ROWS_AT_ONCE, stop))
            for size, embedded in zip(WINDOWS, embeddings, strict=True):
                features = window_features(sums, size, rows)
                flat = embed(features.reshape(-1, features.shape[-1]), weights)
                embedded[first : rows.stop] = flat.reshape(len(rows), -1, depth)

    in_strips(fill_rows, len(sums))
    cells = sums[..., -1:]
    averaging = (_DETAIL_LEVELS / _DETAIL_LEVELS.sum(axis=0)).astype(np.float32)
    texture = sums[..., -1 - CELL * CELL : -1] @ averaging / np.maximum(cells, 1)
    return Trace(embeddings, texture, cells[..., 0] / pool**2, pool)


def robust_centre(samples: FloatArray) -> FloatArray:
    """The middle of the larger part of `samples` (n, d), which a splice cannot drag along."""
    centre = np.median(samples, axis=0)
    for _ in range(4):
        distances = ((samples - centre) ** 2).sum(axis=1)
        centre = samples[distances <= np.quantile(distances, 0.6)].mean(axis=0)
    return np.asarray(centre)

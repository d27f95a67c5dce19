"""The camera trace of every part of a photo."""

from dataclasses import dataclass

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.threads import in_strips
from splicecore.cells.blocks import default_pool
from splicecore.cells.usable import survey
from splicecore.checking.cues.camera_trace.features import (
    FEATURE_NAMES,
    FEATURES,
    block_sums,
    window_features,
)
from splicecore.imaging.orientation import stored_photo
from splicecore.imaging.photo import Photo
from splicecore.runtime.networks import load_network

WINDOWS = (3, 7)
"""Window sides, in blocks."""
INPUTS = {"features": FEATURE_NAMES}
_ROWS_AT_ONCE = 8


@dataclass(frozen=True, eq=False)
class Trace:
    """One entry per block of `pool`×`pool` cells."""

    embeddings: FloatArray
    """(len(WINDOWS), rows, cols, d), each of unit length."""
    fill: FloatArray
    """(rows, cols): the usable share of the block."""
    pool: int


def camera_trace(photo: Photo, pool: int | None = None) -> Trace:
    """The trace of the pixels as stored, so that cells coincide with a JPEG's own blocks."""
    photo = stored_photo(photo)
    usable = photo.derived(survey).grainy
    pool = pool or default_pool(photo)
    sums = block_sums(photo.rgb, usable, pool)
    embed = load_network("trace", INPUTS)
    depth = embed(features=np.zeros((1, FEATURES))).shape[1]
    embeddings = np.empty((len(WINDOWS), *sums.shape[:2], depth), np.float32)

    def fill_rows(start: int, stop: int) -> None:
        for first in range(start, stop, _ROWS_AT_ONCE):
            rows = range(first, min(first + _ROWS_AT_ONCE, stop))
            for size, embedded in zip(WINDOWS, embeddings, strict=True):
                features = window_features(sums, size, rows)
                flat = embed(features=features.reshape(-1, FEATURES))
                embedded[first : rows.stop] = flat.reshape(len(rows), -1, depth)

    in_strips(fill_rows, len(sums))
    return Trace(embeddings, sums[..., FEATURES] / pool**2, pool)

"""The bundled networks: plain arrays in a versioned `.npz` file each."""

from functools import cache

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.paths import MODELS

FORMAT_VERSION = 1

Weights = dict[str, FloatArray]


@cache
def load_weights(name: str) -> Weights:
    with np.load(MODELS / f"{name}.npz", allow_pickle=False) as file:
        if file["format_version"] != FORMAT_VERSION:
            raise ValueError(f"{name}.npz is from another release. Install SpliceCheck again.")
        return {key: file[key] for key in file.files if key != "format_version"}


def save_weights(name: str, weights: Weights) -> None:
    np.savez(MODELS / f"{name}.npz", allow_pickle=False, format_version=FORMAT_VERSION, **weights)
    load_weights.cache_clear()

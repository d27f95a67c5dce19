"""The outlines of the things in one photo, as they are kept on disk."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from splicecore.base.arrays import FloatArray, IntArray


@dataclass(frozen=True, eq=False)
class Things:
    logits: IntArray
    """(things, side, side) over the whole photo, positive inside each thing."""
    meanings: FloatArray
    """(things, d), of unit length, and near each other for like things."""
    salience: FloatArray
    """(things,): above 1 for what draws the eye, and well below for sky, walls and ground."""
    scene: FloatArray
    """(d,): the same for the whole photo."""

    @classmethod
    def load(cls, path: Path) -> "Things":
        with np.load(path) as file:
            return cls(**file)

"""How much a whole picture looks like a montage: a shark on a motorway, cars on the moon.

SigLIP 2 has learned from captions what people call photoshopped. That marks no place, and real
photos can be as surprising, so it only moves the limit that a region must pass, and not far.
"""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.paths import MODELS
from splicecore.imaging.photo import Photo
from splicecore.runtime.descriptions import description_of, unit
from splicecore.runtime.manifest import read_manifest, verified_bytes

FILE = "montage.json"
_LOWEST, _HIGHEST = -1.0, 2.0
"""In log odds. A fake may look as plain as any news photo, so plainness counts for less."""


@dataclass(frozen=True, eq=False)
class Montage:
    wording: FloatArray
    """From sentences on photos to sentences on montages."""
    usual: float
    """How far along that a typical photo's meaning lies."""

    def odds(self, described: FloatArray) -> float:
        return float(np.clip(self.wording @ unit(described[1]) - self.usual, _LOWEST, _HIGHEST))


def montage_odds(photo: Photo) -> float:
    """The log odds that the look of the whole adds to every place in it."""
    entry = read_manifest().get(FILE)
    return _listed(MODELS / FILE, entry.sha256 if entry else "").odds(description_of(photo))


@lru_cache(maxsize=2)
def _listed(path: Path, sha256: str) -> Montage:
    stored = json.loads(verified_bytes(path, sha256))
    return Montage(np.array(stored["wording"]), stored["usual"])

"""How much a picture looks like a montage: a shark on a motorway, cars on the moon.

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
from splicecore.runtime.descriptions import describe, description_of, unit
from splicecore.runtime.manifest import read_manifest, verified_bytes

FILE = "montage.json"
PLAINEST, _ODDEST = -1.0, 2.0
"""In log odds. A fake may look as plain as any news photo, so plainness counts for less."""


@dataclass(frozen=True, eq=False)
class Montage:
    wording: FloatArray
    """From sentences on photos to sentences on montages."""
    usual: float
    """How far along that a typical photo's meaning lies."""

    def odds(self, *described: FloatArray) -> float:
        along = np.mean([self.wording @ unit(meaning) for _, meaning in described])
        return float(np.clip(along - self.usual, PLAINEST, _ODDEST))


def montage_odds(photo: Photo) -> float:
    """The log odds that the look of its middle adds to every place in it."""
    return _bundled().odds(description_of(photo))


def montage_odds_again(photo: Photo) -> float:
    """For a close call: by the look of its middle, and of all of it."""
    return _bundled().odds(description_of(photo), describe(photo.rgb))


def _bundled() -> Montage:
    entry = read_manifest().get(FILE)
    return _listed(MODELS / FILE, entry.sha256 if entry else "")


@lru_cache(maxsize=2)
def _listed(path: Path, sha256: str) -> Montage:
    stored = json.loads(verified_bytes(path, sha256))
    return Montage(np.array(stored["wording"]), stored["usual"])

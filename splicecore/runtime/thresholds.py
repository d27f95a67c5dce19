"""The limits that turn raw evidence into marks, fitted on real untouched photos."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from splicecore.base.paths import MODELS
from splicecore.imaging.photo import Photo
from splicecore.runtime.manifest import read_stored

FORMAT_VERSION = 3
PATH = MODELS / "calibration.json"


@dataclass(frozen=True)
class Limit:
    """The raw evidence that untouched photos seldom pass."""

    level: float
    per_doubling: float = 0.0
    """Larger photos have more chances to pass it."""

    def of(self, photo: Photo) -> float:
        return self.level + self.per_doubling * doublings(photo)


def doublings(photo: Photo) -> float:
    """The photo's area in doublings from one megapixel, within the sizes that were calibrated."""
    return float(np.clip(np.log2(photo.height * photo.width / 1e6), -3.5, 1.5))


@cache
def limits() -> dict[str, Limit]:
    stored = read_stored(PATH, FORMAT_VERSION)
    return {method: Limit(**limit) for method, limit in stored["limits"].items()}

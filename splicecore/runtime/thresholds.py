"""The limits that turn raw evidence into marks, fitted on real untouched photos."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from splicecore.base.paths import MODELS
from splicecore.imaging.photo import Photo
from splicecore.runtime.bands import band_of
from splicecore.runtime.manifest import read_stored

FORMAT_VERSION = 2
PATH = MODELS / "calibration.json"


@dataclass(frozen=True)
class Limit:
    """The raw evidence that untouched photos seldom pass."""

    level: float
    per_doubling: float = 0.0
    """Larger photos have more chances to pass it."""
    by_band: dict[str, float] = field(default_factory=dict)
    """What each kind of copy adds. Telling the kind is slow, so most limits do without."""

    def of(self, photo: Photo) -> float:
        for_band = self.by_band[band_of(photo)] if self.by_band else 0.0
        return self.level + self.per_doubling * doublings(photo) + for_band


def doublings(photo: Photo) -> float:
    """The photo's area in doublings from one megapixel, within the sizes that were calibrated."""
    return float(np.clip(np.log2(photo.height * photo.width / 1e6), -3.5, 1.5))


@cache
def limits() -> dict[str, Limit]:
    stored = read_stored(PATH, FORMAT_VERSION)
    return {method: Limit(**limit) for method, limit in stored["limits"].items()}

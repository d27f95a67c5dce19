"""The limits that turn raw evidence into marks, fitted on real untouched photos."""

import json
from dataclasses import dataclass
from functools import cache

import numpy as np

from splicecore.base.paths import MODELS
from splicecore.base.scoremap import Scale
from splicecore.imaging.photo import Photo
from splicecore.runtime.bands import band_of

FORMAT_VERSION = 1
PATH = MODELS / "calibration.json"

PAPER_SCALE = Scale(low=0.0, high=1.5, threshold=1.0)
"""GU, GG and the box: 0 is a typical window, 1 is as high as untouched photos seldom reach."""


@dataclass(frozen=True)
class Limit:
    """The raw evidence that untouched photos seldom pass. Larger ones have more chances to."""

    by_band: dict[str, float]
    per_doubling: float

    def of(self, photo: Photo) -> float:
        return self.by_band[band_of(photo)] + self.per_doubling * doublings(photo)


def doublings(photo: Photo) -> float:
    """The photo's area in doublings from one megapixel, within the sizes that were calibrated."""
    return float(np.clip(np.log2(photo.height * photo.width / 1e6), -3.5, 1.5))


@cache
def limits() -> dict[str, Limit]:
    stored = json.loads(PATH.read_text(encoding="utf-8"))
    if stored["format_version"] != FORMAT_VERSION:
        raise ValueError(f"{PATH.name} is from another release. Install SpliceCheck again.")
    return {method: Limit(**limit) for method, limit in stored["limits"].items()}

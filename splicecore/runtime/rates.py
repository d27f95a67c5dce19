"""Measured error rates, from the results file that the accuracy benchmark writes."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from scipy.special import betaincinv

from splicecore.base.paths import MODELS
from splicecore.runtime.manifest import read_stored

FORMAT_VERSION = 1
PATH = MODELS / "results.json"
RARELY = 0.2
"""Where fewer fakes than this share are found, finding nothing says nothing."""


@dataclass(frozen=True)
class Count:
    hits: int
    total: int

    @property
    def share(self) -> float:
        return self.hits / max(self.total, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """The exact (Clopper-Pearson) 95% interval of the share."""
        misses = self.total - self.hits
        low = betaincinv(self.hits, misses + 1, 0.025) if self.hits else 0
        high = betaincinv(self.hits + 1, misses, 0.975) if misses else 1
        return float(low), float(high)

    @property
    def at_least(self) -> float:
        """The low end of the interval, to the nearest tenth."""
        return round(self.interval[0], 1)


@dataclass(frozen=True)
class VerdictRates:
    false_alarms: Count
    """Untouched test photos that were flagged."""
    found: Count
    """Fakes from the web that were flagged."""


@dataclass(frozen=True)
class Rates:
    """Shares from 0 to 1."""

    found: float
    """Of fakes made by people. It is the low end of the measured rate's 95% interval."""
    false_alarms: float
    """Of untouched photos."""


def quoted_rates(band: str) -> Rates:
    measured = verdict_rates(band)
    return Rates(measured.found.at_least, measured.false_alarms.share)


def verdict_rates(band: str) -> VerdictRates:
    return _counts(_results()["bands"][band])


def box_rates() -> VerdictRates:
    """Of the usual boxes in untouched photos, and of boxes round the edits in web fakes."""
    return _counts(_results()["box"])


def false_alarms_at(method: str, threshold: float) -> Count:
    """How many untouched test photos show a region on GU's or GG's map at this threshold."""
    peaks = _results()["untouched_peaks"][method]
    return Count(sum(peak > threshold for peak in peaks), len(peaks))


def fingerprint(folder: Path = MODELS) -> str:
    """Of the weights and thresholds. The results file names those that it was measured with."""
    paths = [*sorted(folder.glob("*.onnx")), folder / "calibration.json"]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


def _counts(measured: dict[str, list[int]]) -> VerdictRates:
    return VerdictRates(Count(*measured["false_alarms"]), Count(*measured["found"]))


@cache
def _results() -> Any:
    return read_stored(PATH, FORMAT_VERSION)

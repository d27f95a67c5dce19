"""The one store of measured rates: a file in models/rates/ for each thing that was measured.

A detector's benchmark calls `write_rates`, and whatever shows an answer calls `quoted`.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from scipy.special import betaincinv

from splicecore.base.paths import MODELS
from splicecore.runtime.bands import GRADES, VIDEO, Grade, grade_of
from splicecore.runtime.manifest import read_stored

FORMAT_VERSION = 2
FOLDER = MODELS / "rates"
RARELY = 0.2
"""Where no more fakes than this share are found, finding nothing says nothing."""
_FEWEST_UNTOUCHED = 100
"""Fewer cannot show one false alarm in 100, so those of all grades count together."""


@dataclass(frozen=True)
class Count:
    hits: int
    total: int

    @classmethod
    def of(cls, flags: Sequence[bool]) -> "Count":
        return cls(int(sum(flags)), len(flags))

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
class Measured:
    found: Count
    """Fakes that were flagged."""
    false_alarms: Count
    """Untouched photos that were flagged."""
    at_most: float = 1.0
    """No more is quoted as found, since pictures that guided nothing have shown no more."""


@dataclass(frozen=True)
class Rates:
    """What is quoted for one kind of fake in one kind of copy, as shares from 0 to 1."""

    found: float
    """The low end of the measured interval or less, and never more than for a better copy."""
    false_alarms: float
    measured: Measured
    """The counts behind them, over all copies of this one's grade."""


def quoted(fake: str, band: str) -> Rates | None:
    """The rates for a kind of fake, such as "pasted" or "cloned". None if never measured."""
    by_grade = {grade: _measured(each) for grade, each in (read_figures(fake) or {}).items()}
    own = grade_of(band)
    if own not in by_grade:
        return None
    measured = by_grade[own]
    if measured.false_alarms.total < _FEWEST_UNTOUCHED:
        alarms = [each.false_alarms for each in by_grade.values()]
        pooled = Count(sum(each.hits for each in alarms), sum(each.total for each in alarms))
        measured = replace(measured, false_alarms=pooled)
    # A video's coding leaves less trace than the worn photos that were tested have.
    found = 0.0 if band == VIDEO else found_by_grade(by_grade)[own]
    return Rates(found, measured.false_alarms.share, measured)


def found_by_grade(by_grade: Mapping[Grade, Measured]) -> dict[Grade, float]:
    """The shares to quote as found. None is above that of a better grade."""
    grades = [grade for grade in GRADES if grade in by_grade]
    own = (min(by_grade[grade].found.at_least, by_grade[grade].at_most) for grade in grades)
    return dict(zip(grades, accumulate(own, min), strict=True))


def write_rates(fake: str, rests_on: Sequence[str], by_grade: Mapping[Grade, Measured]) -> None:
    """Store what was measured for a kind of fake, with the files in models/ that decide it.

    `bands.grade_of(bands.band_of(photo))` is a picture's grade. One with no fakes or no untouched
    photos counts as never measured.
    """
    figures = {
        grade: asdict(measured)
        for grade, measured in by_grade.items()
        if measured.found.total and measured.false_alarms.total
    }
    write_figures(fake, rests_on, figures)


def box_rates() -> Measured:
    """Of the usual boxes in untouched photos, and of boxes round the edits in web fakes."""
    return _measured(read_figures("splicebuster")["box"])


def false_alarms_at(method: str, threshold: float) -> Count:
    """How many untouched test photos show a region on GU's or GG's map at this threshold."""
    peaks = read_figures("splicebuster")["untouched_peaks"][method]
    return Count.of([peak > threshold for peak in peaks])


@cache
def read_figures(name: str) -> Any:
    """What `write_figures` stored under `name`, or None."""
    path = FOLDER / f"{name}.json"
    return read_stored(path, FORMAT_VERSION)["figures"] if path.is_file() else None


def write_figures(name: str, rests_on: Sequence[str], figures: Mapping[Any, Any]) -> None:
    """Store a benchmark's figures of any shape, with a fingerprint of the models `rests_on`."""
    stored = {
        "format_version": FORMAT_VERSION,
        "rests_on": list(rests_on),
        "fingerprint": _fingerprint(FOLDER.parent, rests_on),
        "figures": figures,
    }
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.json").write_text(json.dumps(stored) + "\n", "utf-8", newline="\n")
    read_figures.cache_clear()


def outdated(models: Path = MODELS) -> list[str]:
    """The names of the figures that were measured with other models than those in the folder."""
    paths = sorted((models / FOLDER.name).glob("*.json"))
    return [
        path.stem
        for path in paths
        if (stored := read_stored(path, FORMAT_VERSION))["fingerprint"]
        != _fingerprint(models, stored["rests_on"])
    ]


def _fingerprint(models: Path, files: Sequence[str]) -> str:
    return hashlib.sha256(b"".join((models / file).read_bytes() for file in files)).hexdigest()


def _measured(stored: Mapping[str, Any]) -> Measured:
    return Measured(Count(**stored["found"]), Count(**stored["false_alarms"]), stored["at_most"])

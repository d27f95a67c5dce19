"""The clone search's measured error rates, from the file that its benchmark writes."""

from functools import cache
from typing import Any

from splicecore.base.paths import MODELS
from splicecore.runtime.manifest import read_stored
from splicecore.runtime.rates import Count, Rates, VerdictRates

FORMAT_VERSION = 1
PATH = MODELS / "clones_results.json"
GOOD_BANDS = ("lossless", "high", "medium")
"""For all other kinds of copy, the rate on chat copies is quoted."""


def quoted_rates(band: str) -> Rates:
    measured = measured_rates(band)
    return Rates(measured.found.at_least, measured.false_alarms.share)


def measured_rates(band: str) -> VerdictRates:
    found = _results()["found" if band in GOOD_BANDS else "found_by_chat"]
    return VerdictRates(Count(*_results()["false_alarms"]), Count(*found))


@cache
def _results() -> Any:
    return read_stored(PATH, FORMAT_VERSION)

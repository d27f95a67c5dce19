"""The rates that the app quotes for each kind of copy, and a check of them on other photos."""

import json
from itertools import chain

import numpy as np

from benchmarks.paper_tables import flags
from benchmarks.sets import FROM_THE_WEB
from benchmarks.tables import share, table
from benchmarks.trials import Results
from splicecore.rendering.wording import percent
from splicecore.runtime import rates
from splicecore.runtime.bands import BANDS
from splicecore.runtime.manifest import write_entry
from splicecore.runtime.rates import Count

_POOLED = {"lossless": ("lossless", "high"), "other": ("other", "low")}
"""Few fakes from the web come in these kinds, so those of the nearest kind count with them."""


def measured(results: Results, band: str) -> tuple[list[bool], list[bool]]:
    """The alarms among all untouched copies of this kind, and the finds among web fakes."""
    bands = _POOLED.get(band, (band,))
    alarms, finds = [], []
    for name, trials in results.items():
        fitting = [trial for trial in trials if trial.assessed and trial.band in bands]
        alarms += [trial.flagged for trial in fitting if not trial.spliced]
        if name.startswith(FROM_THE_WEB):
            finds += [trial.flagged for trial in fitting if trial.spliced]
    return alarms, finds


def bands_table(results: Results) -> str:
    rows = (
        [BANDS[band], *map(share, measured(results, band)), percent(_quoted(results, band))]
        for band in BANDS
    )
    return table(["Kind of copy", "False alarms", "Web fakes found", "Quoted"], rows)


def honesty_table(results: Results, names: list[str]) -> str:
    """Each set's true rate, beside what would be quoted had none of its photos been measured."""
    rows = []
    for name in names:
        others = {key: trials for key, trials in results.items() if key[:5] != name[:5]}
        fakes = [trial for trial in results[name] if trial.spliced]
        found = np.mean([trial.flagged for trial in fakes])
        quoted, unseen = (
            np.mean([_quoted(source, trial.band) * trial.assessed for trial in fakes])
            for source in (results, others)
        )
        rows.append([name, *(percent(float(value)) for value in (found, quoted, unseen))])
    return table(["Fakes", "Found", "Quoted", "Quoted from the other sets alone"], rows)


def write_rates(results: Results) -> None:
    """The file that the app takes its error rates from."""
    trials = list(chain(*results.values()))
    untouched = [trial.scores for trial in trials if not trial.spliced]
    from_the_web = [trial for name in FROM_THE_WEB for trial in results.get(name, ())]
    stored = {
        "format_version": rates.FORMAT_VERSION,
        "fingerprint": rates.fingerprint(),
        "bands": {band: _counts(*measured(results, band)) for band in BANDS},
        "box": _counts(
            [accused for trial in trials for _, accused in trial.boxes],
            flags(from_the_web, "box", spliced=True),
        ),
        "untouched_peaks": {
            method: sorted(
                round(scores[method].peak, 4)
                for scores in untouched
                if method in scores and scores[method].peak > -np.inf
            )
            for method in ("gu", "gg")
        },
    }
    rates.PATH.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")
    write_entry(rates.PATH, {}, "python -m benchmarks.accuracy --write", "MIT")


def _counts(alarms: list[bool], finds: list[bool]) -> dict[str, list[int]]:
    return {"false_alarms": [sum(alarms), len(alarms)], "found": [sum(finds), len(finds)]}


def _quoted(results: Results, band: str) -> float:
    _, finds = measured(results, band)
    return Count(sum(finds), len(finds)).at_least

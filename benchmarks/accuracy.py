"""Scores every method on every set: python -m benchmarks.accuracy DATA [--extra EXTRA] [--write]

DATA holds sets with spliced/, authentic/ and masks/, or is one. If it has photos/, composites are
made from the cameras that training never opens. docs/accuracy.md gives the protocol.
"""

import argparse
import json
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed

from benchmarks.references import references_table
from benchmarks.sets import extra_sets, photo_sets
from benchmarks.tables import publish, share, table
from benchmarks.trials import Trial, run_set
from splicecore.base.paths import ROOT
from splicecore.detector.cues import CUES
from splicecore.gkswf.record import Roc
from splicecore.runtime import rates
from splicecore.runtime.bands import BANDS

PAPER_MODES = {"gu": "GU", "gg": "GG", "box": "Box", "box_trace": "Box, camera trace"}
MAPS = {
    "check": "**`check`**",
    **{f"without_{cue.key}": f"`check` without: {cue.title}" for cue in CUES},
    **{cue.key: f"{cue.title}, raw" for cue in CUES},
    **PAPER_MODES,
    "box_alone": "The whole box marked",
    "everything": "Everything marked",
}

Results = dict[str, list[Trial]]


def flags(trials: Sequence[Trial], method: str, spliced: bool) -> list[bool]:
    return [trial.scores[method].flagged for trial in trials if trial.spliced == spliced]


def pixel_table(results: Results, measure: str, methods: Sequence[str]) -> str:
    sets = {
        name: [t for t in trials if "everything" in t.scores] for name, trials in results.items()
    }
    sets = {name: trials for name, trials in sets.items() if trials}
    rows = (
        [MAPS[method]]
        + [
            f"{np.mean([getattr(trial.scores[method], measure) for trial in trials]):.3f}"
            for trials in sets.values()
        ]
        for method in methods
    )
    return table(["", *sets], rows)


def verdict_table(results: Results) -> str:
    def image_auc(trials: list[Trial], method: str) -> str:
        spliced = np.array([trial.spliced for trial in trials])
        peaks = np.array([trial.scores[method].peak for trial in trials])
        return f"{Roc.of(peaks, spliced).auc:.3f}" if 0 < spliced.mean() < 1 else ""

    rows = (
        [
            name,
            share(flags(trials, "check", spliced=False)),
            share(flags(trials, "check", spliced=True)),
            sum(trial.scores["check"].peak == -np.inf for trial in trials),
            image_auc(trials, "check"),
            *(image_auc(trials, f"without_{cue.key}") for cue in CUES),
        ]
        for name, trials in _with_total(results).items()
    )
    head = ["Set", "False alarms", "Found", "Cannot assess", "Image AUC"]
    return table([*head, *(f"Without: {cue.title}" for cue in CUES)], rows)


def paper_table(results: Results, spliced: bool) -> str:
    rows = (
        [name, *(share(flags(trials, method, spliced)) for method in PAPER_MODES)]
        for name, trials in _with_total(results).items()
        if flags(trials, "gu", spliced)
    )
    return table(["Set", *PAPER_MODES.values()], rows)


def by_band(trials: list[Trial]) -> dict[str, list[list[bool]]]:
    """The false alarms and the finds among the photos of each band that were assessed."""
    assessed = [trial for trial in trials if trial.scores["check"].peak > -np.inf]
    return {
        band: [
            flags([t for t in assessed if t.band == band], "check", kind) for kind in (False, True)
        ]
        for band in BANDS
    }


def write_rates(trials: list[Trial], by_people: list[Trial]) -> None:
    """The file that the app takes its error rates from."""
    untouched = [trial.scores for trial in trials if not trial.spliced]
    stored = {
        "format_version": rates.FORMAT_VERSION,
        "fingerprint": rates.fingerprint(),
        "bands": {
            band: {"false_alarms": [sum(alarms), len(alarms)], "found": [sum(found), len(found)]}
            for band, (alarms, found) in by_band(by_people).items()
        },
        "untouched_peaks": {
            method: sorted(
                round(peak, 4) for one in untouched if (peak := one[method].peak) > -np.inf
            )
            for method in PAPER_MODES
        },
    }
    rates.PATH.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")


def _with_total(results: Results) -> Results:
    return results | {"**All**": list(chain(*results.values()))}


def main() -> None:
    parser = argparse.ArgumentParser(description="Score check, GU, GG and the box.")
    parser.add_argument("data", type=Path, help="a set, or a folder of sets")
    parser.add_argument("--extra", type=Path, help="the folder that training.extra_photos filled")
    parser.add_argument("--write", action="store_true", help="update the app's rates and the docs")
    args = parser.parse_args()
    if not args.data.is_dir() or not (sets := photo_sets(args.data)):
        parser.error(f"{args.data} has no spliced/ or authentic/, and no folder that has")
    sets += extra_sets(args.extra) if args.extra else []

    runs = Parallel(-1)(delayed(run_set)(photos) for photos in sets)
    results = {photos.name: trials for photos, trials in zip(sets, runs, strict=True)}
    everything = list(chain(*runs))
    by_people = list(chain(*(results[photos.name] for photos in sets if photos.made_by_people)))
    bands = ([BANDS[band], *map(share, kinds)] for band, kinds in by_band(by_people).items())
    tables = {
        "verdicts": verdict_table(results),
        "bands": table(["Kind of file", "False alarms", "Found"], bands),
        "best F1": pixel_table(results, "best_f1", list(MAPS)),
        "default F1": pixel_table(results, "default_f1", ["check", *PAPER_MODES, "everything"]),
        "pixel AUC": pixel_table(results, "auc", ["check", *PAPER_MODES]),
        "paper false alarms": paper_table(results, spliced=False),
        "paper found": paper_table(results, spliced=True),
    }
    if (args.data / "columbia").is_dir():
        tables["references"] = references_table(args.data / "columbia")
    publish(tables, ROOT / "docs" / "accuracy.md" if args.write else None)
    if args.write:
        write_rates(everything, by_people)


if __name__ == "__main__":
    main()

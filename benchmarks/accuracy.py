"""Scores every method: python -m benchmarks.accuracy DATA [--photos PHOTOS] [--write]

DATA holds sets with spliced/, authentic/ and masks/, or is one. PHOTOS is the folder of training
photos, of which only those in the test role are opened. docs/accuracy.md gives the protocol.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np

from benchmarks import copies
from benchmarks.quoting import Results, bands_table, honesty_table, write_rates
from benchmarks.references import references_table
from benchmarks.sets import FROM_THE_WEB, Loader, PhotoSet, listed_sets, photo_sets, scripted_set
from benchmarks.tables import publish, share, table
from benchmarks.trials import Trial, run_set
from splicecore.base.paths import ROOT
from splicecore.detector.cues import CUES
from splicecore.gkswf.record import Roc

PAPER_MODES = {"gu": "GU", "gg": "GG", "box": "Box", "box_trace": "Box, camera trace"}
CHECKS = {"check": "**`check`**"} | {f"without_{cue.key}": f"Without: {cue.title}" for cue in CUES}
MAPS = {
    **CHECKS,
    **{cue.key: f"Alone: {cue.title}" for cue in CUES},
    **PAPER_MODES,
    "box_alone": "The whole box marked",
    "everything": "Everything marked",
}
_SAVED_AGAIN = {"as PNG": copies.as_png, "saved again at quality 95": copies.saved_again}
_MOST_OF_A_SET = 60


def flags(trials: Sequence[Trial], method: str, spliced: bool) -> list[bool]:
    return [trial.scores[method].flagged for trial in trials if trial.spliced == spliced]


def verdict_table(results: Results) -> str:
    rows = (
        [
            name,
            share(flags(trials, "check", spliced=True)),
            share(flags(trials, "check", spliced=False)),
            sum(not trial.assessed for trial in trials),
        ]
        for name, trials in results.items()
    )
    return table(["Set", "Found", "False alarms", "Cannot assess"], rows)


def auc_table(results: Results) -> str:
    def image_auc(trials: list[Trial], method: str) -> str:
        peaks = np.array([trial.scores[method].peak for trial in untouched + trials])
        return f"{Roc.of(peaks, np.arange(len(peaks)) >= len(untouched)).auc:.2f}"

    untouched = [trial for trial in chain(*results.values()) if not trial.spliced]
    fakes = {name: [trial for trial in trials if trial.spliced] for name, trials in results.items()}
    fakes = {name: trials for name, trials in fakes.items() if trials and untouched}
    rows = (
        [title, *(image_auc(one, key) for one in fakes.values())] for key, title in CHECKS.items()
    )
    return table(["", *fakes], rows)


def pixel_table(results: Results, measure: str, methods: Sequence[str]) -> str:
    sets = {
        name: [trial for trial in trials if not np.isnan(trial.scores["check"].best_f1)]
        for name, trials in results.items()
    }
    sets = {name: trials for name, trials in sets.items() if trials}
    rows = (
        [MAPS[method]]
        + [
            f"{np.mean([getattr(trial.scores[method], measure) for trial in trials]):.2f}"
            for trials in sets.values()
        ]
        for method in methods
    )
    return table(["", *sets], rows)


def paper_table(results: Results, spliced: bool) -> str:
    rows = (
        [name, *(share(flags(trials, method, spliced)) for method in PAPER_MODES)]
        for name, trials in _with_total(results).items()
        if flags(trials, "gu", spliced)
    )
    return table(["Set", *PAPER_MODES.values()], rows)


def circulated(sets: list[PhotoSet]) -> list[PhotoSet]:
    """Chat copies of every set, web fakes saved again, and screenshots of the larger pictures."""
    chats = [
        replace(one, untouched=_sample(one.untouched), spliced=_sample(one.spliced)).copied(
            "by chat", copies.by_chat
        )
        for one in sets
    ]
    shown = [replace(one, untouched=[]) for one in sets if one.name in (*FROM_THE_WEB, "Columbia")]
    posted = [
        one.copied("at quality 88", copies.on_a_website)
        for one in shown
        if one.name in FROM_THE_WEB
    ]
    return chats + posted + [one.copied("in a screenshot", copies.in_a_post) for one in shown]


def found_jpegs(sets: list[PhotoSet], results: Results) -> PhotoSet:
    found = [
        load
        for one in sets
        for load, trial in zip(one.cases, results[one.name], strict=True)
        if trial.spliced and trial.jpeg and trial.flagged
    ]
    return PhotoSet("Splices found in a JPEG,", [], _sample(found, 2 * _MOST_OF_A_SET))


def measure(
    data: Path, photos: Path | None, run: Callable[[PhotoSet, bool], list[Trial]] = run_set
) -> tuple[dict[str, str], Results]:
    """The tables by name, and the trials that the quoted rates come from."""
    sets = photo_sets(data)
    as_given = {one.name: run(one, True) for one in sets}
    as_copied = {one.name: run(one, False) for one in circulated(sets)}
    listed = {one.name: run(one, False) for one in listed_sets(photos)} if photos else {}
    again = (found_jpegs(sets, as_given).copied(how, copy) for how, copy in _SAVED_AGAIN.items())
    real = as_given | as_copied | listed
    with_fakes = [name for name, trials in real.items() if any(trial.spliced for trial in trials)]
    tables = {
        "verdicts": verdict_table(_with_total(as_given)),
        "copies": verdict_table(as_copied | {one.name: run(one, False) for one in again}),
        "bands": bands_table(real),
        "quoted": honesty_table(real, with_fakes),
        "image AUC": auc_table(as_given),
        "best F1": pixel_table(as_given, "best_f1", list(MAPS)),
        "default F1": pixel_table(as_given, "default_f1", ["check", *PAPER_MODES, "everything"]),
        "copies F1": pixel_table(as_copied, "default_f1", ["check"]),
        "paper false alarms": paper_table(as_given, spliced=False),
        "paper found": paper_table(as_given, spliced=True),
    }
    if photos:
        scripted = scripted_set(photos)
        untouched = [trial for trial in chain(*real.values()) if not trial.spliced]
        tables["untouched"] = verdict_table(listed | {"**Every untouched picture**": untouched})
        tables["scripted"] = verdict_table({scripted.name: run(scripted, False)})
    return tables, real


def _sample(loaders: list[Loader], most: int = _MOST_OF_A_SET) -> list[Loader]:
    """All of a small set, and evenly spaced photos of a large one."""
    return loaders[:: max(len(loaders) // most, 1)]


def _with_total(results: Results) -> Results:
    return results | {"**All**": list(chain(*results.values()))}


def main() -> None:
    parser = argparse.ArgumentParser(description="Score check, GU, GG and the box.")
    parser.add_argument("data", type=Path, help="a set, or a folder of sets")
    parser.add_argument("--photos", type=Path, help="the folder of training photos")
    parser.add_argument("--write", action="store_true", help="update the app's rates and the docs")
    args = parser.parse_args()
    if not args.data.is_dir() or not photo_sets(args.data):
        parser.error(f"{args.data} has no spliced/ or authentic/, and no folder that has")
    tables, results = measure(args.data, args.photos)
    if (args.data / "columbia").is_dir():
        tables["references"] = references_table(args.data / "columbia")
    publish(tables, ROOT / "docs" / "accuracy.md" if args.write else None)
    if args.write:
        write_rates(results, list(PAPER_MODES))


if __name__ == "__main__":
    main()

"""Scores every method: python -m benchmarks.accuracy DATA [--photos PHOTOS] [--write]

DATA holds sets with spliced/, authentic/ and masks/, or is one. PHOTOS is the folder of training
photos, of which only those in the test role are opened. docs/accuracy.md gives the protocol.
"""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np

from benchmarks import copies
from benchmarks.paper_tables import (
    accused_table,
    confirmed_table,
    flags,
    marked_table,
    with_total,
)
from benchmarks.quoting import grades_table, write_rates
from benchmarks.references import references_table
from benchmarks.sets import (
    FROM_THE_WEB,
    WITH_REFERENCES,
    Loader,
    PhotoSet,
    listed_sets,
    photo_sets,
    scripted_set,
)
from benchmarks.tables import publish, share, table
from benchmarks.trials import Depth, Results, Trial, run_set
from splicecore.base.paths import ROOT
from splicecore.checking.cues import CUES
from splicecore.gkswf.record import Roc
from splicecore.messages import say

CHECKS = {"all_cues": "**All cues**"} | {
    f"without_{cue.key}": f"Without: {say(f'check-cue-{cue.key}-title')}" for cue in CUES
}
CUES_ALONE = {cue.key: f"Alone: {say(f'check-cue-{cue.key}-title')}" for cue in CUES}
BASELINE = {"everything": "Everything marked"}
PAPER_MAPS = {
    "gu": "GU",
    "gg": "GG",
    **BASELINE,
    "box": "Box",
    "box_trace": "Box, camera trace",
    "box_alone": "The whole box marked",
}
_CHECK = {"check": "**`check`**"}
_BOXED_SETS = 2  # The first of `listed_sets` are the photos as they are.
_SAVED_AGAIN = {"as PNG": copies.as_png, "saved again at quality 95": copies.saved_again}
_MOST_OF_A_SET = 60


def verdict_table(results: Results) -> str:
    rows = (
        [
            name,
            share(flags(trials, "check", spliced=True)),
            share(flags(trials, "check", spliced=False)),
            share([trial.cloned for trial in trials if not trial.spliced]),
            sum(not trial.assessed for trial in trials),
        ]
        for name, trials in results.items()
    )
    return table(["Set", "Found", "False alarms", "With a cloned region", "Cannot assess"], rows)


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


def pixel_table(results: Results, measure: str, methods: Mapping[str, str]) -> str:
    sets = {
        name: [trial for trial in trials if not np.isnan(trial.scores["check"].best_f1)]
        for name, trials in results.items()
    }
    sets = {name: trials for name, trials in sets.items() if trials}
    rows = (
        [title]
        + [
            f"{np.mean([getattr(trial.scores[method], measure) for trial in trials]):.2f}"
            for trials in sets.values()
        ]
        for method, title in methods.items()
    )
    return table(["", *sets], rows)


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
    return PhotoSet("Splices found in a JPEG,", [], _sample(found))


def measure(
    data: Path, photos: Path | None, run: Callable[[PhotoSet, Depth], list[Trial]] = run_set
) -> tuple[dict[str, dict[str, str]], Results]:
    """The tables by their page of the docs and their name, and the trials behind quoted rates."""
    sets = photo_sets(data)
    as_given = {one.name: run(one, "full") for one in sets}
    as_copied = {one.name: run(one, "check") for one in circulated(sets)}
    listed = {
        one.name: run(one, "boxes" if place < _BOXED_SETS else "check")
        for place, one in enumerate(listed_sets(photos) if photos else ())
    }
    again = (found_jpegs(sets, as_given).copied(how, copy) for how, copy in _SAVED_AGAIN.items())
    real = as_given | as_copied | listed
    tables = {
        "verdicts": verdict_table(with_total(as_given)),
        "copies": verdict_table(as_copied | {one.name: run(one, "check") for one in again}),
        "grades": grades_table(real),
        "image AUC": auc_table(as_given),
        "best F1": pixel_table(as_given, "best_f1", CHECKS | CUES_ALONE | BASELINE),
        "default F1": pixel_table(as_given, "default_f1", _CHECK | BASELINE),
        "copies F1": pixel_table(as_copied, "default_f1", _CHECK),
    }
    if photos:
        scripted = scripted_set(photos)
        untouched = [trial for trial in chain(*real.values()) if not trial.spliced]
        tables["untouched"] = verdict_table(listed | {"**Every untouched picture**": untouched})
        tables["scripted"] = verdict_table({scripted.name: run(scripted, "check")})
    return {"accuracy.md": tables, "splicebuster.md": _paper_tables(data, as_given, real)}, real


def _paper_tables(data: Path, as_given: Results, real: Results) -> dict[str, str]:
    tables = {
        "default F1": pixel_table(as_given, "default_f1", PAPER_MAPS),
        "best F1": pixel_table(as_given, "best_f1", PAPER_MAPS),
        "marked": marked_table(as_given),
        "confirmed": confirmed_table(as_given),
        "accused": accused_table(real),
    }
    if (data / "columbia").is_dir():
        kept = (trial.findings.items() for trial in as_given[WITH_REFERENCES])
        tables["references"] = references_table(data / "columbia", dict(chain(*kept)))
    return tables


def _sample(loaders: list[Loader]) -> list[Loader]:
    """All of a small set, and evenly spaced photos of a large one."""
    return loaders[:: max(len(loaders) // _MOST_OF_A_SET, 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Score check, GU, GG and the box.")
    parser.add_argument("data", type=Path, help="a set, or a folder of sets")
    parser.add_argument("--photos", type=Path, help="the folder of training photos")
    parser.add_argument("--write", action="store_true", help="update the app's rates and the docs")
    args = parser.parse_args()
    if not args.data.is_dir() or not photo_sets(args.data):
        parser.error(f"{args.data} has no spliced/ or authentic/, and no folder that has")
    pages, results = measure(args.data, args.photos)
    if args.write:
        write_rates(results)
    for page, tables in pages.items():
        publish(tables, ROOT / "docs" / page if args.write else None)


if __name__ == "__main__":
    main()

"""Scores the check: python -m benchmarks.accuracy DATA [--photos PHOTOS] [--sealed] [--write]

DATA holds sets with spliced/, authentic/ and masks/, or is one. PHOTOS is the folder of training
photos, of which only those in the test role are opened. docs/accuracy.md gives the protocol.
"""

import argparse
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np

from benchmarks import copies
from benchmarks.paper_tables import flags, with_total
from benchmarks.quoting import RESTS_ON, grades_table, measured
from benchmarks.sets import FROM_THE_WEB, PhotoSet, listed_sets, news_set, photo_sets, scripted_set
from benchmarks.tables import publish, share, table
from benchmarks.trials import Results, Trial, run_set
from splicecore.base.paths import ROOT
from splicecore.checking.cues import CUES
from splicecore.gkswf.record import Roc
from splicecore.messages import say
from splicecore.runtime.bands import Grade
from splicecore.runtime.rates import Measured, write_rates

CHECKS = {"all_cues": "**All cues**"} | {
    f"without_{cue.key}": f"Without: {say(f'check-cue-{cue.key}-title')}" for cue in CUES
}
CUES_ALONE = {cue.key: f"Alone: {say(f'check-cue-{cue.key}-title')}" for cue in CUES}
BASELINE = {"everything": "Everything marked"}
_CHECK = {"check": "**`check`**"}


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


def cue_table(results: Results) -> str:
    trials = list(chain(*results.values()))
    rows = (
        [title, *(share(flags(trials, key, spliced)) for spliced in (True, False))]
        for key, title in CHECKS.items()
    )
    return table(["", "Found", "False alarms"], rows)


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


def steadiness_table(sets: list[PhotoSet], results: Results) -> str:
    """How many of the web fakes that were found are still found after a slight change."""
    found = [
        load
        for one in sets
        if one.name in FROM_THE_WEB
        for load, trial in zip(one.cases, results[one.name], strict=True)
        if trial.spliced and trial.flagged
    ]
    changed = (PhotoSet("Found", [], found).copied(*change) for change in copies.SLIGHT.items())
    kept = [share([trial.flagged for trial in run_set(one)]) for one in changed]
    return table(list(copies.SLIGHT), [kept])


def circulated(sets: list[PhotoSet], most: int | None) -> list[PhotoSet]:
    """Chat copies of every set's fakes, and those from the web in screenshots and as HEIC."""
    fakes = [replace(one, untouched=[]) for one in sets]
    web = [one for one in fakes if one.name in FROM_THE_WEB]
    research = [one.sampled(most) for one in fakes if one not in web]
    return [
        *(one.copied("by chat", copies.by_chat) for one in web + research),
        *(one.sampled(most).copied("in a screenshot", copies.in_a_post) for one in web),
        *(one.sampled(most).copied("as HEIC", copies.as_heic) for one in web),
    ]


def measure(
    data: Path, photos: Path | None, sealed: bool, most: int | None
) -> tuple[dict[str, str], dict[Grade, Measured]]:
    """The tables by their name, and the counts behind the quoted rates."""
    sets = photo_sets(data)
    as_given = {one.name: run_set(one) for one in sets}
    as_copied = {one.name: run_set(one) for one in circulated(sets, most)}
    others = [news_set(data, "sealed")] if sealed else []
    others += [one.sampled(most) for one in listed_sets(photos)] if photos else []
    unseen = {one.name: run_set(one) for one in others}
    untouched = [one for one in chain(*(as_given | unseen).values()) if not one.spliced]
    web_fakes = [
        pair
        for name in FROM_THE_WEB
        if name in as_given
        for pair in zip(
            (one for one in as_given[name] if one.spliced),
            as_copied[f"{name} by chat"],
            strict=True,
        )
    ]
    by_grade = measured(web_fakes, untouched)
    tables = {
        "verdicts": verdict_table(with_total(as_given)),
        "copies": verdict_table(as_copied),
        "untouched": verdict_table(unseen | {"**Every untouched picture**": untouched}),
        "grades": grades_table(by_grade),
        "steadiness": steadiness_table(sets, as_given),
        "default F1": pixel_table(as_given, "default_f1", _CHECK | BASELINE),
        "best F1": pixel_table(as_given, "best_f1", _CHECK),
    }
    return tables, by_grade


def for_design(data: Path, photos: Path | None) -> dict[str, str]:
    """What each cue adds, and a small piece in camera files. Neither feeds a published figure."""
    results = {one.name: run_set(one, "cues") for one in photo_sets(data)}
    tables = {
        "cues": cue_table(results),
        "image AUC": auc_table(results),
        "best F1": pixel_table(results, "best_f1", CHECKS | CUES_ALONE | BASELINE),
    }
    if photos:
        scripted = scripted_set(photos)
        tables["scripted"] = verdict_table({scripted.name: run_set(scripted)})
    return tables


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the check and its cues.")
    parser.add_argument("data", type=Path, help="a set, or a folder of sets")
    parser.add_argument("--photos", type=Path, help="the folder of training photos")
    parser.add_argument("--sealed", action="store_true", help="once per release: the sealed news")
    parser.add_argument("--most", type=int, help="sample the test photos and further copies")
    parser.add_argument("--write", action="store_true", help="update the app's rates and the docs")
    parser.add_argument("--cues", action="store_true", help="only print what each cue adds")
    args = parser.parse_args()
    if not args.data.is_dir() or not photo_sets(args.data):
        parser.error(f"{args.data} has no spliced/ or authentic/, and no folder that has")
    if args.write and not (args.photos and args.sealed):
        parser.error("--write needs --photos and --sealed, since the quoted rates rest on them")
    if args.cues:
        publish(for_design(args.data, args.photos), None)
        return
    tables, by_grade = measure(args.data, args.photos, args.sealed, args.most)
    if args.write:
        write_rates("pasted", RESTS_ON, by_grade)
    publish(tables, ROOT / "docs" / "accuracy.md" if args.write else None)


if __name__ == "__main__":
    main()

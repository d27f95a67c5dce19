"""How often the search for clones is right: python -m benchmarks.clones DATA PHOTOS

DATA holds the evaluation sets, and PHOTOS is the folder that training.library.gather fills.
"""

import argparse
import time
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks import copies
from benchmarks.copies import Case
from benchmarks.sets import listed_sets, news_set, photo_sets, true_mask
from benchmarks.tables import MEASUREMENTS, publish, share, table
from splicecore.base.arrays import BoolArray
from splicecore.batch.folders import find_photos
from splicecore.clones import scorer
from splicecore.clones.search import Clone, find_clones
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.layout.overlays import overlays_on
from splicecore.layout.panels import find_panels
from splicecore.matching import warping
from splicecore.runtime import thresholds
from splicecore.runtime.rates import Count, Measured, write_rates
from splicecore.synthesis.composites import Treatment

SETS = {"casia1_clones": "CASIA v1", "comofod": "CoMoFoD", "turned_clones": "Turned or scaled"}
_CRUSHED = 120
_UNSEEN = 0.6
"""The search found 63% of CoMoFoD's plain clones that had not guided it."""


@dataclass(frozen=True)
class Trial:
    found: bool
    in_place: bool
    """Whether a twin lies mostly on the true mask."""
    seconds: float


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the search for clones.")
    parser.add_argument("data", type=Path)
    parser.add_argument("photos", type=Path)
    parser.add_argument(
        "--write", action="store_true", help="add the sealed news, and update docs and rates"
    )
    parser.add_argument("--most", type=int, help="photos of each kind from the test role")
    args = parser.parse_args()
    plain, by_chat = {}, {}
    for folder, title in SETS.items():
        paths = find_photos([args.data / folder / "spliced"])[0]
        cases = [(load_photo(path), true_mask(path)) for path in paths]
        plain[title] = [trial(case) for case in cases]
        by_chat[title] = [trial(copies.by_chat(*case, 0)) for case in cases]
    sealed = [news_set(args.data, "sealed")] if args.write else []
    listed = [one.sampled(args.most) for one in listed_sets(args.photos)]
    web = replace(listed[0], untouched=listed[0].untouched[:_CRUSHED])
    crushed = web.copied("at JPEG quality 5 to 30", _crushed)
    untouched = {
        each.name: [trial(load()) for load in each.untouched]
        for each in (*photo_sets(args.data), *sealed, *listed, crushed)
        if each.untouched
    }
    report(plain, by_chat, untouched, args.write)


def trial(case: Case) -> Trial:
    photo, truth = case
    panels = find_panels(photo.rgb)
    overlays = overlays_on(photo.rgb, panels)
    start = time.process_time()
    clones = find_clones(photo, panels, overlays)
    seconds = time.process_time() - start
    in_place = truth is not None and any(_lies_on(clone, truth) for clone in clones)
    return Trial(bool(clones), in_place, seconds)


Trials = dict[str, list[Trial]]


def report(plain: Trials, by_chat: Trials, untouched: Trials, write: bool) -> None:
    seconds = [each.seconds for each in _pooled(untouched)]
    tables = {
        "clones found": table(
            ["Set", "Found", "With a twin on the true mask", "Found in chat copies"],
            [
                [name, _found(trials), share([t.in_place for t in trials]), _found(by_chat[name])]
                for name, trials in plain.items()
            ],
        ),
        "clones in untouched photos": table(
            ["Untouched photos", "Given a clone"],
            [
                *((name, _found(trials)) for name, trials in untouched.items()),
                ("All", _found(_pooled(untouched))),
            ],
        ),
    }
    publish(tables, MEASUREMENTS if write else None)
    times = [f"{value:.2f} s" for value in np.quantile(seconds, [0.5, 0.99])]
    publish({"clone search time": table(["Median", "99th percentile"], [times])}, None)
    if write:
        alarms = _count(untouched)
        write_rates(
            "cloned",
            [scorer.NAME, thresholds.PATH.name],
            {
                "good": Measured(_count(plain), alarms, _UNSEEN),
                "worn": Measured(_count(by_chat), alarms, _UNSEEN),
            },
        )


def _crushed(photo: Photo, truth: BoolArray | None, seed: int) -> Case:
    return Treatment(quality=5 + 5 * (seed % 6)).apply(photo.rgb), truth


def _lies_on(clone: Clone, truth: BoolArray) -> bool:
    size = clone.twins[0].shape[1], clone.twins[0].shape[0]
    reduced = warping.fetched(truth.astype(np.uint8), clone.to_picture, size)
    return any(2 * reduced[twin].sum() > twin.sum() for twin in clone.twins)


def _pooled(sets: Trials) -> list[Trial]:
    return [each for trials in sets.values() for each in trials]


def _found(trials: list[Trial]) -> str:
    return share([each.found for each in trials])


def _count(sets: Trials) -> Count:
    return Count.of([each.found for each in _pooled(sets)])


if __name__ == "__main__":
    main()

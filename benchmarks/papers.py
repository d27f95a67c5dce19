"""Scores GU, GG and the box: python -m benchmarks.papers DATA PHOTOS [--write]

The box is given the true mask's bounding box. The best F1, which is only printed, takes each
photo's best threshold with the answer in hand. Boxes on a false alarm of the check's count as
flagged.
"""

import argparse
from dataclasses import asdict
from itertools import chain
from pathlib import Path

import numpy as np

from benchmarks.accuracy import BASELINE, pixel_table
from benchmarks.paper_tables import accused_table, confirmed_table, flags, marked_table
from benchmarks.quoting import RESTS_ON
from benchmarks.sets import FROM_THE_WEB, PhotoSet, listed_sets, photo_sets
from benchmarks.tables import MEASUREMENTS, publish
from benchmarks.trials import Results, run_set
from splicecore.runtime.rates import Count, Measured, write_figures

MAPS = {
    "gu": "GU",
    "gg": "GG",
    **BASELINE,
    "box": "Box",
    "box_trace": "Box, camera trace",
    "box_alone": "The whole box marked",
}


def sets_to_try(data: Path, photos: Path, most: int | None) -> list[PhotoSet]:
    """Each set, and test photos, first those whose objects are known."""
    web = listed_sets(photos)[0]
    samples = [one.sampled(most) for one in photo_sets(data)]
    chosen = sorted(range(len(web.untouched)), key=lambda number: not web.objects[number])[:most]
    objects = {place: web.objects[number] for place, number in enumerate(chosen)}
    return [*samples, PhotoSet(web.name, [web.untouched[number] for number in chosen], [], objects)]


def write_rates(results: Results) -> None:
    trials = list(chain(*results.values()))
    from_the_web = [trial for name in FROM_THE_WEB for trial in results.get(name, ())]
    box = Measured(
        Count.of(flags(from_the_web, "box", spliced=True)),
        Count.of([accused for trial in trials for _, accused in trial.boxes]),
    )
    untouched = [trial.scores for trial in trials if not trial.spliced]
    peaks = {
        method: sorted(
            round(one[method].peak, 4) for one in untouched if one[method].peak > -np.inf
        )
        for method in ("gu", "gg")
    }
    write_figures("splicebuster", RESTS_ON, {"box": asdict(box), "untouched_peaks": peaks})


def main() -> None:
    parser = argparse.ArgumentParser(description="Score GU, GG and the box.")
    parser.add_argument("data", type=Path, help="a folder of sets")
    parser.add_argument("photos", type=Path, help="the folder of training photos")
    parser.add_argument("--most", type=int, help="photos of each class of each set")
    parser.add_argument("--write", action="store_true", help="update the app's rates and the docs")
    args = parser.parse_args()
    sets = sets_to_try(args.data, args.photos, args.most)
    results = {one.name: run_set(one, "papers") for one in sets}
    tables = {
        "default F1": pixel_table(results, "default_f1", MAPS),
        "marked": marked_table(results),
        "confirmed": confirmed_table(results),
        "accused": accused_table(results),
    }
    if args.write:
        write_rates(results)
    publish(tables, MEASUREMENTS if args.write else None)
    publish({"best F1": pixel_table(results, "best_f1", MAPS)}, None)


if __name__ == "__main__":
    main()

"""Fits the clone scorer and its limit: python -m training.clones PHOTOS WORK

PHOTOS is the folder that training.library.gather fills. WORK keeps what was measured on each
picture, so a second run goes on from there. Empty it after a change to the search.

It takes about 15 minutes on one core, needs no PyTorch, and writes models/clones.json and its entry
in the manifest. Without the outlines of things that a training run prepares, only patches are
cloned.

Most photos of the roles `cues` and `fusion` get up to three clones by script, and some a caption
whose words recur. They are then saved, shrunk and passed on, a fifth at JPEG quality 4 to 40, where
smooth areas turn into flat blocks that match each other. The pairs that are found away from the
clones are the real repeats.

The limit is set on the role `calibrate`. News has more real repeats, such as hoardings, wheels and
stage lights, so the `thresholds` stage raises it. Afterwards, run that stage and benchmarks.clones
again.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from splicecore.base.paths import MODELS
from splicecore.batch.outputs import write_whole
from splicecore.clones.scorer import NAME
from splicecore.runtime.manifest import write_entry
from training.clones.fitting import fit_scorer, limit_for
from training.clones.samples import crushed, labelled_pairs, picture_from, real_repeats
from training.library.listing import Entry, read_list
from training.library.shelf import Shelf

SEED = 0
FALSE_ALARMS = 0.006
"""Of the photos for calibration. About 0.4% of those do hold a clone or a digital frame."""

Place = tuple[Shelf, Entry]


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the clone scorer and its limit.")
    parser.add_argument("photos", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--pictures", type=int, default=1400, help="to fit on, and a quarter more")
    parser.add_argument("--models", type=Path, default=MODELS, help="the folder to write to")
    args = parser.parse_args()
    entries = read_list()
    cues, fusion, calibrate = (
        Shelf(args.photos, entries, role) for role in ("cues", "fusion", "calibrate")
    )
    places = _places(cues, fusion)
    pictures = [
        *_measured(args.work / "fit", places[: args.pictures], _staged),
        *_measured(args.work / "crushed", places[::-1][: args.pictures // 4], _crushed),
    ]
    scorer = fit_scorer([pair for pairs in pictures for pair in pairs], SEED)
    untouched = _measured(args.work / "calibrate", _places(calibrate), _untouched)
    scorer = replace(scorer, limit=limit_for(scorer, untouched, FALSE_ALARMS))
    write_whole(args.models / NAME, scorer.to_json().encode())
    recipe = (
        f"training.clones, seed {SEED}: {len(pictures)} pictures; the limit lets "
        f"{FALSE_ALARMS:.1%} of {len(untouched)} untouched photos pass"
    )
    write_entry(args.models / NAME, {"traits": scorer.names}, recipe, "MIT")


def _places(*shelves: Shelf) -> list[Place]:
    places = [(shelf, entry) for shelf in shelves for entry in shelf.entries]
    return sorted(places, key=lambda place: place[1].blob)


def _staged(shelf: Shelf, entry: Entry) -> object:
    return labelled_pairs(*picture_from(shelf, entry, _rng(entry)))


def _crushed(shelf: Shelf, entry: Entry) -> object:
    rng = _rng(entry)
    photo, truth = picture_from(shelf, entry, rng)
    return labelled_pairs(crushed(photo, rng), truth)


def _rng(entry: Entry) -> np.random.Generator:
    return np.random.default_rng([SEED, int(entry.blob[:8], 16)])


def _untouched(shelf: Shelf, entry: Entry) -> object:
    return real_repeats(shelf.photo(entry))


def _measured(
    folder: Path, places: Sequence[Place], measure: Callable[[Shelf, Entry], object]
) -> list[Any]:
    folder.mkdir(parents=True, exist_ok=True)
    results = []
    for shelf, entry in tqdm(places, folder.name, disable=None):
        path = folder / f"{entry.blob}.json"
        if not path.exists():
            write_whole(path, json.dumps(measure(shelf, entry), default=float).encode())
        results.append(json.loads(path.read_bytes()))
    return results


if __name__ == "__main__":
    main()

"""Fits the clone scorer and its limit. It needs no PyTorch.

Most photos of the roles `cues` and `fusion` get up to three clones by script, and some a caption
whose words recur. They are then saved, shrunk and passed on, a fifth at JPEG quality 4 to 40, where
smooth areas turn into flat blocks that match each other. The pairs that are found away from the
clones are the real repeats.

The limit is set on the role `calibrate`. News has more real repeats, such as hoardings, wheels and
stage lights, so the `thresholds` stage raises it.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from splicecore.batch.outputs import write_whole
from splicecore.clones.scorer import NAME
from training.clones.fitting import fit_scorer, limit_for
from training.clones.samples import crushed, labelled_pairs, picture_from, real_repeats
from training.library.listing import Entry
from training.library.shelf import Shelf
from training.workspace import Run

FALSE_ALARMS = 0.006
"""Of the photos for calibration. About 0.4% of those do hold a clone or a digital frame."""

Place = tuple[Shelf, Entry]


def perform(run: Run, folder: Path) -> None:
    cues, fusion, calibrate = (run.shelf(role) for role in ("cues", "fusion", "calibrate"))
    count, seed = run.recipe.clones.count, run.recipe.seed
    places = _places(cues, fusion)
    pictures = [
        *_measured(folder / "fit", places[:count], partial(_staged, seed)),
        *_measured(folder / "crushed", places[::-1][: count // 4], partial(_crushed, seed)),
    ]
    scorer = fit_scorer([pair for pairs in pictures for pair in pairs], seed)
    untouched = _measured(folder / "calibrate", _places(calibrate), _untouched)
    scorer = replace(scorer, limit=limit_for(scorer, untouched, FALSE_ALARMS))
    write_whole(run.models / NAME, scorer.to_json().encode())
    run.list_model(NAME, {"traits": scorer.names}, "clones")


def _places(*shelves: Shelf) -> list[Place]:
    places = [(shelf, entry) for shelf in shelves for entry in shelf.entries]
    return sorted(places, key=lambda place: place[1].blob)


def _staged(seed: int, shelf: Shelf, entry: Entry) -> object:
    return labelled_pairs(*picture_from(shelf, entry, _rng(seed, entry)))


def _crushed(seed: int, shelf: Shelf, entry: Entry) -> object:
    rng = _rng(seed, entry)
    photo, truth = picture_from(shelf, entry, rng)
    return labelled_pairs(crushed(photo, rng), truth)


def _rng(seed: int, entry: Entry) -> np.random.Generator:
    return np.random.default_rng([seed, int(entry.blob[:8], 16)])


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

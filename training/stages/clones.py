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

from splicecore.batch.outputs import write_whole
from splicecore.clones.scorer import NAME
from training.clones.fitting import fit_scorer, limit_for
from training.clones.samples import crushed, labelled_pairs, picture_from, real_repeats
from training.library.listing import Entry
from training.library.shelf import Shelf
from training.workspace import Arrays, Run, read_array

FALSE_ALARMS = 0.006
"""Of the photos for calibration. About 0.4% of those do hold a clone or a digital frame."""


def perform(run: Run, folder: Path) -> None:
    shelf, calibrate = run.shelf("cues", "fusion"), run.shelf("calibrate")
    count, seed, entries = run.recipe.clones.count, run.recipe.seed, shelf.entries
    staged, worn = partial(_staged, seed, shelf), partial(_crushed, seed, shelf)
    pictures = [
        *_measured(run, folder / "fit", entries[:count], staged),
        *_measured(run, folder / "crushed", entries[::-1][: count // 4], worn),
    ]
    scorer = fit_scorer([pair for pairs in pictures for pair in pairs], seed)
    repeats = partial(_untouched, calibrate)
    untouched = _measured(run, folder / "calibrate", calibrate.entries, repeats)
    scorer = replace(scorer, limit=limit_for(scorer, untouched, FALSE_ALARMS))
    write_whole(run.models / NAME, scorer.to_json().encode())
    run.list_model(NAME, {"traits": scorer.names}, "clones")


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
    run: Run, folder: Path, entries: Sequence[Entry], measure: Callable[[Entry], object]
) -> list[Any]:
    def as_text(number: int) -> Arrays:
        return {"json": json.dumps(measure(entries[number]), default=float)}

    run.make_files(folder, len(entries), as_text)
    return [json.loads(read_array(folder, number, "json").item()) for number in range(len(entries))]

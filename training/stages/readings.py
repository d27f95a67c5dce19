"""Measures every cue on new pictures, for the fusion to learn.

Half show scenes that no cue was trained on, where the cues err as they will in use. Those are too
few to serve alone.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from splicecore.base.errors import TooLittleEvidenceError
from splicecore.checking.inputs import fusion_inputs
from splicecore.checking.weighing import assessable
from splicecore.imaging.orientation import to_stored
from training.edits.pictures import fresh_picture, random_picture
from training.library.listing import UnsuitablePhotosError
from training.library.shelf import Shelf
from training.workspace import Arrays, Run

KINDS = "circulated", "fresh"
"""The folders of pictures in any state of circulation, and of those straight from the editor."""

_EDITED_SHARE, _LARGE_SHARE = 0.55, 0.04
_TRIES = 20


def perform(run: Run, folder: Path) -> None:
    wanted, seed = run.recipe.readings, run.recipe.seed + 2
    unseen, seen = run.shelf("fusion").catalogued(), run.shelf("cues").catalogued()
    for number, kind in enumerate(KINDS):
        reading = partial(_reading, (unseen, seen), kind == "fresh", seed + 2 * number)
        run.make_files(folder / kind, wanted.count, reading)
    held_out = partial(_reading, (unseen,), False, seed + 1)
    run.make_files(folder / "held_out", wanted.held_out, held_out)


def _reading(shelves: Sequence[Shelf], fresh: bool, seed: int, number: int) -> Arrays:
    """Planes (n, rows, cols): the channels, the descriptors, which blocks have grain, the truth."""
    rng, shelf = np.random.default_rng([seed, number]), shelves[number % len(shelves)]
    edited = rng.random() < _EDITED_SHARE
    large = not fresh and bool(shelf.from_cameras) and rng.random() < _LARGE_SHARE
    for _ in range(_TRIES):
        if fresh:
            photo, truth = fresh_picture(shelf, rng, edited)
        else:
            photo, truth = random_picture(shelf, rng, edited, large)
        try:
            with assessable(photo):
                inputs = fusion_inputs(photo)
        except TooLittleEvidenceError:
            continue
        grid = inputs.grid
        if photo.jpeg:
            truth = to_stored(truth, photo.jpeg.orientation)
        pasted = grid.from_map(truth[grid.pixels] / 255)
        planes = [*inputs.channels, *inputs.descriptors, inputs.usable, pasted]
        return {"planes": np.array(planes, np.float16)}
    raise UnsuitablePhotosError("Most of the photos are too small or too blank to be assessed.")

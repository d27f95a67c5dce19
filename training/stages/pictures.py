"""Makes the pictures that the scene network learns from, one small file each."""

from functools import partial
from pathlib import Path

import cv2
import numpy as np

from splicecore.checking.cues.scene import overview
from training.edits.pictures import random_picture
from training.library.shelf import Shelf
from training.workspace import Arrays, Run

_EDITED_SHARE = 0.68


def perform(run: Run, folder: Path) -> None:
    wanted, seed = run.recipe.pictures, run.recipe.seed
    held_out = partial(_picture, run.shelf("fusion").catalogued(), seed + 1)
    run.make_files(folder / "held_out", wanted.held_out, held_out)
    training = partial(_picture, run.shelf("cues").catalogued(), seed)
    run.make_files(folder / "training", wanted.count, training)


def _picture(shelf: Shelf, seed: int, number: int) -> Arrays:
    """An "overview" (rows, cols, 4): the pixels, then the truth."""
    rng = np.random.default_rng([seed, number])
    photo, truth = random_picture(shelf, rng, rng.random() < _EDITED_SHARE)
    small = overview(photo.rgb)
    small_truth = cv2.resize(truth, small.shape[1::-1], interpolation=cv2.INTER_AREA)
    return {"overview": np.dstack([small, small_truth])}

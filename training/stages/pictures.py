"""Makes the pictures that the scene and seam networks learn from, one small file each."""

from functools import partial
from pathlib import Path

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.cells.blocks import default_pool, reduced
from splicecore.checking.cues.scene import overview
from training.edits.chance import Rng
from training.edits.pictures import random_picture
from training.library.shelf import Shelf
from training.workspace import Arrays, Run

CROP = 128
_CROPS = 4
_EDITED_SHARE, _LARGE_SHARE = 0.7, 0.015


def perform(run: Run, folder: Path) -> None:
    wanted, seed = run.recipe.pictures, run.recipe.seed
    run.make_files(folder / "training", wanted.count, partial(_picture, run.shelf("cues"), seed))
    held_out = partial(_picture, run.shelf("fusion"), seed + 1)
    run.make_files(folder / "held_out", wanted.held_out, held_out)


def _picture(shelf: Shelf, seed: int, number: int) -> Arrays:
    """An "overview" (rows, cols, 4) and "crops" (n, CROP, CROP, 4): the pixels, then the truth."""
    rng = np.random.default_rng([seed, number])
    large = bool(shelf.from_cameras) and rng.random() < _LARGE_SHARE
    photo, truth = random_picture(shelf, rng, rng.random() < _EDITED_SHARE, large)
    small = overview(photo.rgb)
    small_truth = cv2.resize(truth, small.shape[1::-1], interpolation=cv2.INTER_AREA)
    near = reduced(np.dstack([photo.rgb, truth]), default_pool(photo))
    return {
        "overview": np.dstack([small, small_truth]),
        "crops": np.stack([_crop(near, n > 0, rng) for n in range(_CROPS)]),
    }


def window_at(
    spots: ByteArray, shape: tuple[int, int], rng: Rng, step: int = 1
) -> tuple[slice, slice]:
    """A window of `shape` that holds one of the marked `spots`, or any window if there is none."""
    marked = np.argwhere(spots[::4, ::4]) * 4
    spot = marked[rng.integers(len(marked))] if len(marked) else rng.integers(spots.shape)
    top, left = (
        np.clip(
            spot - rng.uniform(0.15, 0.85, 2) * shape, 0, np.subtract(spots.shape, shape)
        ).astype(int)
        // step
        * step
    )
    return slice(top, top + shape[0]), slice(left, left + shape[1])


def outline(truth: ByteArray, width: int) -> ByteArray:
    square = np.ones((width, width), np.uint8)
    return np.asarray(cv2.morphologyEx(truth // 128, cv2.MORPH_GRADIENT, square), np.uint8)


def _crop(picture: ByteArray, on_seam: bool, rng: Rng) -> ByteArray:
    """At a seam, or else where the picture is busy: a seam must be told from real outlines."""
    seams = outline(picture[..., 3], 5) * np.uint8(on_seam)
    windows = [window_at(seams, (CROP, CROP), rng, 8) for _ in range(1 if seams.any() else 2)]
    return max(
        (picture[window] for window in windows),
        key=lambda crop: crop[::8, ::8, :3].std(axis=(0, 1)).sum(),
    )

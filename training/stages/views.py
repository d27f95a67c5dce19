"""What the camera trace learns from: windows of unlike content that share one history."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.grids import mirrored_out
from splicecore.cells.dct import ORDER
from splicecore.cells.usable import survey
from splicecore.checking.cues.camera_trace.features import FEATURES, block_sums, describe
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import random_crop
from training.edits.cameras import denoised, developed, reshot
from training.edits.chance import Rng, weighted
from training.edits.circulation import export, resize, save_jpeg, save_webp
from training.edits.looks import filtered, graded
from training.library.listing import UnsuitablePhotosError
from training.library.shelf import Shelf
from training.workspace import Arrays, Run

VIEWS, WINDOWS = 32, 16
LOOK = 4
"""What a window shows, whatever its history: its mean colour and its coarse detail."""

_TILE, _TILES = 80, 4
_KINDS = {"native": 0.45, "resized": 0.15, "reshot": 0.25, "developed": 0.15}
_WEBP_SHARE = 0.12
_COARSE = (ORDER > 0) & (ORDER <= 2)


def perform(run: Run, folder: Path) -> None:
    wanted, seed = run.recipe.views, run.recipe.seed
    run.make_files(folder / "training", wanted.count, partial(_group, run.shelf("cues"), seed))
    held_out = partial(_group, run.shelf("fusion"), seed + 1)
    run.make_files(folder / "held_out", wanted.held_out, held_out)


def _group(shelf: Shelf, seed: int, number: int) -> Arrays:
    """Features and looks (VIEWS, WINDOWS, ...) of views that share their last rescale and save.

    Telling them apart by the last save would be useless: a splice shares it with its host.
    """
    rng = np.random.default_rng([seed, number])
    finish = _ending(rng)
    backdrops = [_without_camera(shelf.photo(shelf.draw(rng)).rgb, rng) for _ in range(8)]
    views = []
    for _ in range(4 * VIEWS):
        photo = finish(_view(shelf, backdrops, rng))
        if photo.derived(survey).grainy.mean() > 0.5:
            views.append(_windows(photo, rng))
        if len(views) == VIEWS:
            return {"views": np.stack(views)}
    raise UnsuitablePhotosError("Most of the photos are blank or flat, and have no camera grain.")


def _ending(rng: Rng) -> Callable[[ByteArray], Photo]:
    seed, scale = rng.integers(2**32), rng.uniform(0.55, 0.95) if rng.random() < 0.22 else 1

    def finish(rgb: ByteArray) -> Photo:
        same = np.random.default_rng(seed)
        rgb = resize(rgb, scale, same)
        return save_webp(rgb, 80, 95, same) if same.random() < _WEBP_SHARE else export(rgb, same)

    return finish


def _without_camera(rgb: ByteArray, rng: Rng) -> ByteArray:
    small = resize(rgb, min(rng.uniform(0.35, 0.6), 600 / max(rgb.shape)), rng)
    return mirrored_out(graded(small, 1, rng), (_TILE, _TILE))


def _view(shelf: Shelf, backdrops: list[ByteArray], rng: Rng) -> ByteArray:
    """A collage with one history: of one photo, or of many in which no camera shows any more."""
    kind, tile = weighted(_KINDS, rng), (_TILE, _TILE)
    if kind in ("native", "resized"):
        rgb = shelf.photo(shelf.draw(rng, shelf.from_cameras if rng.random() < 0.08 else None)).rgb
        if kind == "resized":
            rgb = resize(rgb[:1200, :1600], rng.uniform(0.4, 1.2), rng)
        rgb = mirrored_out(rgb, tile)
        tiles = [random_crop(rgb, tile, rng, 16) for _ in range(_TILES**2)]
    else:
        chosen = rng.integers(len(backdrops), size=_TILES**2)
        tiles = [_focused(random_crop(backdrops[n], tile, rng), rng) for n in chosen]
    rgb = np.vstack([np.hstack(tiles[row::_TILES]) for row in range(_TILES)])
    if kind in ("reshot", "developed"):
        rgb = (reshot if kind == "reshot" else developed)(rgb, rng)
    else:
        rgb = filtered(denoised(rgb, rng) if rng.random() < 0.06 else rgb, rng)
    if rng.random() < (0.15 if kind == "native" else 0.5):
        rgb = save_jpeg(rgb, 65, 98, rng).rgb
    return np.roll(rgb, rng.integers(16, size=2), axis=(0, 1)) if rng.random() < 0.6 else rgb


def _focused(tile: ByteArray, rng: Rng) -> ByteArray:
    if rng.random() < 0.7:
        return tile
    return np.asarray(cv2.GaussianBlur(tile, (0, 0), np.exp(rng.uniform(-0.3, 1.8))), np.uint8)


def _windows(photo: Photo, rng: Rng) -> FloatArray:
    cells = photo.derived(survey)
    sums = block_sums(photo.rgb, cells.grainy, 1)
    windows = np.empty((WINDOWS, FEATURES + LOOK), np.float32)
    for window in windows:
        size = int(rng.choice([3, 3, 3, 4, 6, 7, 7, 10]))
        corners = rng.integers(len(sums) - size + 1, size=(6, 2))
        areas = [(slice(top, top + size), slice(left, left + size)) for top, left in corners]
        area = max(areas, key=lambda area: min(cells.grainy[area].mean(), 0.6))
        window[:FEATURES] = describe(sums[area].sum(axis=(0, 1)))
        coarse_detail = window[FEATURES - 64 : FEATURES][_COARSE].mean()
        window[FEATURES:] = *(cells.colour[area].mean(axis=(0, 1)) / 212), 2 * coarse_detail
    return windows

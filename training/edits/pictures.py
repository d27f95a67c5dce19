"""Finished pictures, edited or untouched, in every state of circulation."""

from collections.abc import Callable

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import random_crop
from training.edits.canvas import Canvas
from training.edits.chance import Rng, log_uniform, one_of, weighted
from training.edits.circulation import SMALLEST_SIDE, circulate, export, pass_on, resize, save_jpeg
from training.edits.heads import swap_head
from training.edits.looks import filtered, lettered
from training.edits.pasting import band, insert, patch, refill, replace, restage
from training.edits.retouching import double, erase, regenerate, rewrite
from training.edits.staging import stage, with_blurred_sides
from training.library.listing import Entry, UnsuitablePhotosError
from training.library.shelf import Shelf

Edit = Callable[[Canvas, Shelf, Rng], None]

EDITS: dict[Edit, float] = {
    insert: 0.5,
    replace: 0.13,
    restage: 0.14,
    patch: 0.07,
    refill: 0.05,
    band: 0.04,
    erase: 0.05,
    double: 0.05,
    rewrite: 0.015,
}
EDITED_SHARES = 0.0025, 0.5
_FILL_SHARE, _STAGED_SHARE = 0.04, 0.16
_SWAPPED_SHARE = 0.33
"""Of the edits of a photo in which a head shows."""
_TRIES = 30
_UNSUITABLE = (
    f"No picture could be made in {_TRIES} tries. The photos need at least "
    f"{SMALLEST_SIDE} pixels a side, and must show things that can be cut out."
)


def random_picture(
    shelf: Shelf, rng: Rng, edited: bool, large: bool = False
) -> tuple[Photo, ByteArray]:
    """A picture, and a mask that is 255 where it was edited.

    Both classes come from the same photos and go through the same steps. A `large` one starts from
    a camera's own file at its full size.
    """
    for _ in range(_TRIES):
        fill = bool(shelf.round_trips) and not large and rng.random() < _FILL_SHARE
        entry = _host(shelf, rng, large)
        original = None if fill else shelf.photo(entry)
        if original is None:
            canvas = _filled(shelf, entry, rng, edited)
        elif min(original.height, original.width) >= SMALLEST_SIDE:
            rgb = original.rgb if large else as_found(original.rgb, rng)
            canvas = Canvas(entry, rgb.copy(), shelf.things(entry))
            if rng.random() < _STAGED_SHARE:
                stage(canvas, rng)
            if edited:
                _edit(canvas, shelf, rng, large)
        else:
            continue
        rgb, truth = _reframed(canvas.rgb, canvas.truth, rng)
        rgb = filtered(rgb, rng)
        if rng.random() < 0.1:
            plain, rgb = rgb, lettered(rgb, rng)
            truth = truth * (plain == rgb).all(axis=2)
        if edited and not _is_fair(truth):
            continue
        if original and np.array_equal(rgb, original.rgb) and rng.random() < 0.5:
            return circulate(original, truth, rng)
        return circulate(export(rgb, rng), truth, rng)
    raise UnsuitablePhotosError(_UNSUITABLE)


def fresh_picture(shelf: Shelf, rng: Rng, edited: bool) -> tuple[Photo, ByteArray]:
    """As `random_picture`, but mostly straight from the editor, with the photo's traces intact."""
    for _ in range(_TRIES):
        entry = _host(shelf, rng, large=False)
        rgb = shelf.photo(entry).rgb
        if min(rgb.shape[:2]) < SMALLEST_SIDE:
            continue
        if (found := as_found(rgb, rng)) is not rgb and rng.random() < 0.6:
            found = save_jpeg(found, 55, 92, rng).rgb
        canvas = Canvas(entry, found.copy(), shelf.things(entry))
        if edited:
            _edit(canvas, shelf, rng, large=False)
            if not _is_fair(canvas.truth):
                continue
        photo = export(filtered(canvas.rgb, rng) if rng.random() < 0.3 else canvas.rgb, rng)
        return pass_on(photo, canvas.truth, rng) if rng.random() < 0.15 else (photo, canvas.truth)
    raise UnsuitablePhotosError(_UNSUITABLE)


def _is_fair(truth: ByteArray) -> bool:
    return bool(EDITED_SHARES[0] < truth.mean() / 255 < EDITED_SHARES[1])


def _host(shelf: Shelf, rng: Rng, large: bool) -> Entry:
    if large:
        return shelf.draw(rng, shelf.from_cameras)
    # A figure must show in its own photo as often as in others, or it would be learned by heart.
    return shelf.draw(rng, shelf.catalogue.with_figures if rng.random() < 0.4 else None)


def _filled(shelf: Shelf, entry: Entry, rng: Rng, edited: bool) -> Canvas:
    with np.load(one_of(shelf.round_trips, rng)) as file:
        square, decoded = file["pair"]
    canvas = Canvas(entry, square, None)
    if edited:
        regenerate(canvas, decoded, rng)
    return canvas


def _edit(canvas: Canvas, shelf: Shelf, rng: Rng, large: bool) -> None:
    for _ in range(weighted({1: 0.68, 2: 0.2, 3: 0.08, 4: 0.04}, rng)):
        if large and rng.random() < 0.5:
            patch(canvas, shelf, rng)
        elif canvas.things and len(canvas.things.heads) and rng.random() < _SWAPPED_SHARE:
            swap_head(canvas, shelf, rng)
        else:
            weighted(EDITS, rng)(canvas, shelf, rng)


def as_found(rgb: ByteArray, rng: Rng) -> ByteArray:
    """The copy that an editor starts from: the file itself, or a smaller one from the web."""
    pixels = rgb.size / 3
    if pixels < 1.1e6 and rng.random() < 0.48:
        return rgb
    wanted = (
        log_uniform(0.08e6, 0.16e6, rng) if rng.random() < 0.45 else log_uniform(0.16e6, 1e6, rng)
    )
    scale = max(
        min((wanted / pixels) ** 0.5, rng.uniform(0.7, 0.95)), SMALLEST_SIDE / min(rgb.shape[:2])
    )
    rgb = resize(rgb, scale, rng)
    return save_jpeg(rgb, 70, 96, rng).rgb if rng.random() < 0.7 else rgb


def _reframed(rgb: ByteArray, truth: ByteArray, rng: Rng) -> tuple[ByteArray, ByteArray]:
    """Often cropped, so that a network cannot learn the few thousand photos by heart."""
    if rng.random() < 0.015:
        return with_blurred_sides(rgb, truth, rng)
    if rng.random() < 0.55:
        return rgb, truth
    rows, cols = np.clip(truth.shape * rng.uniform(0.5, 1, 2), SMALLEST_SIDE, truth.shape)
    part = random_crop(np.dstack([rgb, truth]), (int(rows), int(cols)), rng)
    return part[..., :3].copy(), part[..., 3].copy()

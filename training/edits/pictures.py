"""Finished pictures, edited or untouched, in every state of circulation."""

from collections.abc import Callable

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.imaging.photo import Photo
from training.edits.canvas import Canvas, matte
from training.edits.chance import Rng, log_uniform, weighted
from training.edits.circulation import SMALLEST_SIDE, circulate, export, resize, save_jpeg
from training.edits.looks import filtered, lettered, portrait
from training.edits.pasting import insert, own_thing, patch, refill, replace, restage
from training.edits.retouching import erase, regenerate, rewrite
from training.library.listing import Entry, UnsuitablePhotosError
from training.library.shelf import Shelf

Edit = Callable[[Canvas, Shelf, Rng], None]

EDITS: dict[Edit, float] = {
    insert: 0.44,
    replace: 0.22,
    restage: 0.08,
    patch: 0.11,
    refill: 0.08,
    erase: 0.07,
    rewrite: 0.02,
}
EDITED_SHARES = 0.0025, 0.5
_FILL_SHARE = 0.025
_TRIES = 30


def random_picture(
    shelf: Shelf, rng: Rng, edited: bool, large: bool = False
) -> tuple[Photo, ByteArray]:
    """A picture, and a mask that is 255 where it was edited.

    Both classes come from the same photos and go through the same steps. A `large` one starts from
    a camera's own file at its full size.
    """
    for _ in range(_TRIES):
        fill = bool(shelf.with_fills) and not large and rng.random() < _FILL_SHARE
        entry = _host(shelf, rng, large, fill)
        original = shelf.photo(entry)
        if min(original.height, original.width) < SMALLEST_SIDE:
            continue
        rgb = original.rgb if large or fill else as_found(original.rgb, rng)
        canvas = Canvas(entry, rgb.copy(), shelf.things(entry))
        if not fill and rng.random() < 0.04:
            _blur_background(canvas, rng)
        if edited and fill:
            regenerate(canvas, shelf, rng)
        elif edited:
            for _ in range(weighted({1: 0.68, 2: 0.2, 3: 0.08, 4: 0.04}, rng)):
                (patch if large and rng.random() < 0.5 else weighted(EDITS, rng))(
                    canvas, shelf, rng
                )
        if edited and not EDITED_SHARES[0] < canvas.truth.mean() / 255 < EDITED_SHARES[1]:
            continue
        finished = filtered(canvas.rgb, rng)
        if rng.random() < 0.09:
            finished = lettered(finished, rng)
        untouched = not edited and finished is canvas.rgb and np.array_equal(finished, original.rgb)
        saved = original if untouched and rng.random() < 0.5 else export(finished, rng)
        return circulate(saved, canvas.truth, rng)
    raise UnsuitablePhotosError(
        f"No picture could be made in {_TRIES} tries. The photos need at least "
        f"{SMALLEST_SIDE} pixels a side, and must show things that can be cut out."
    )


def _host(shelf: Shelf, rng: Rng, large: bool, fill: bool) -> Entry:
    if fill or large:
        return shelf.draw(rng, shelf.with_fills if fill else shelf.from_cameras)
    return shelf.draw(rng, shelf.catalogue.entries if rng.random() < 0.45 else None)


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


def _blur_background(canvas: Canvas, rng: Rng) -> None:
    if own_thing(canvas, rng, 1) is None:
        return
    assert canvas.things
    logits = canvas.things.logits[canvas.things.salience >= min(canvas.things.salience.max(), 1)]
    whole = Box(0, 0, *canvas.truth.shape[::-1])
    subject = matte(logits.max(axis=0), canvas.rgb.shape, whole, canvas.rgb)
    canvas.rgb = portrait(canvas.rgb, np.clip(2 * subject - 0.5, 0, 1).astype(np.float32), rng)

"""The pairs that the search finds in a training picture, each with whether it is a clone."""

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.clones.candidates import find_pairs
from splicecore.clones.pairs import Pair
from splicecore.clones.reductions import reductions_of
from splicecore.clones.search import reductions_of_panels
from splicecore.clones.traits import Traits, traits_of
from splicecore.imaging.photo import Photo
from splicecore.layout.overlays import overlays_on
from splicecore.layout.panels import find_panels
from splicecore.matching import warping
from splicecore.synthesis.composites import Treatment
from training.clones.forging import clone, letter
from training.edits.canvas import Canvas
from training.edits.chance import Rng, log_uniform, one_of
from training.edits.circulation import SMALLEST_SIDE, circulate, export, resize, save_jpeg
from training.library.listing import Entry
from training.library.shelf import Shelf

_LARGEST_SIDE = 2048
_LEAST_IN_TRUTH = 0.7
_MOST_IN_TRUTH = 0.1
_AS_IT_IS, _LETTERED = 0.3, 0.15
_CLONES = 3  # Tried in each picture. Each has a channel of the truth.


def picture_from(shelf: Shelf, entry: Entry, rng: Rng) -> tuple[Photo, ByteArray]:
    """The file itself, or a published copy with clones, and a mask of each clone's twins."""
    photo = shelf.photo(entry)
    if rng.random() < _AS_IT_IS:
        return photo, np.zeros((1, 1, _CLONES), np.uint8)
    canvas, masks = _canvas(shelf, entry, photo, rng), []
    for _ in range(_CLONES):
        before = canvas.truth.copy()
        clone(canvas, rng)
        masks.append(canvas.truth - before)
    if rng.random() < _LETTERED:
        letter(canvas, rng)
    photo, truth = export(canvas.rgb, rng), np.dstack(masks)
    if rng.random() < 0.2:
        chat = Treatment(rng.uniform(0.7, 0.95), int(rng.integers(65, 85)))
        return chat.apply(photo.rgb), truth
    return circulate(photo, truth, rng)


def crushed(photo: Photo, rng: Rng) -> Photo:
    """Compressed until smooth areas are flat blocks, which match each other exactly."""
    photo = Treatment(quality=round(log_uniform(4, 40, rng))).apply(photo.rgb)
    hidden = Treatment(one_of((1, rng.uniform(0.7, 1)), rng), one_of((None, 85), rng))
    return hidden.apply(photo.rgb) if rng.random() < 0.35 else photo


def labelled_pairs(photo: Photo, truth: ByteArray) -> list[tuple[Traits, bool]]:
    """The best pair on each clone, and all the pairs that keep clear of the clones."""
    reductions = reductions_of(photo, warping.whole(photo.rgb))
    clones = np.moveaxis(np.asarray(cv2.resize(truth, reductions.size)) > 127, 2, 0)
    pairs, edited = find_pairs(reductions), np.asarray(clones.any(axis=0))
    labelled = [
        (pair, False)
        for pair in pairs
        if max(edited[pair.first].mean(), edited[pair.second].mean()) < _MOST_IN_TRUTH
    ]
    for twins in clones:
        if fitting := [pair for pair in pairs if _lies_in(pair, twins)]:
            labelled.append((max(fitting, key=lambda pair: pair.first.sum()), True))
    return [(traits_of(reductions, pair), is_clone) for pair, is_clone in labelled]


def real_repeats(picture: Photo) -> list[Traits]:
    """The pairs that `check` weighs in an untouched picture."""
    panels = find_panels(picture.rgb)
    searched = reductions_of_panels(picture, panels, overlays_on(picture.rgb, panels))
    return [
        traits_of(reductions, pair) for reductions in searched for pair in find_pairs(reductions)
    ]


def _lies_in(pair: Pair, twins: BoolArray) -> bool:
    inside = min(twins[pair.first].mean(), twins[pair.second].mean())
    return bool(inside > _LEAST_IN_TRUTH and pair.first.sum() > 0.06 * twins.sum())


def _canvas(shelf: Shelf, entry: Entry, photo: Photo, rng: Rng) -> Canvas:
    """The photo as a forger finds it: at its own size, or as a smaller copy."""
    longest = max(photo.height, photo.width)
    side = log_uniform(340, 900, rng) if rng.random() < 0.55 else _LARGEST_SIDE
    scale = max(side / longest, SMALLEST_SIDE / min(photo.height, photo.width))
    rgb = photo.rgb
    if scale < 1:
        rgb = resize(rgb, scale, rng)
        rgb = save_jpeg(rgb, 75, 98, rng).rgb if rng.random() < 0.5 else rgb
    return Canvas(entry, rgb.copy(), shelf.things(entry))

"""Where the foreign pixels of an edit come from."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.grids import mirrored_out
from splicecore.synthesis.composites import random_crop
from training.edits.blending import cut_edge, partly_brushed
from training.edits.canvas import Canvas, Piece, box_of, matte
from training.edits.chance import Rng
from training.edits.circulation import resize
from training.library.shelf import Shelf

_MOST_ENLARGED = 1.6  # People look for a source that is large enough.


def best_thing(merit: FloatArray, canvas: Canvas, shelf: Shelf) -> int:
    """The catalogued thing of most merit that is from another scene than the canvas."""
    return int(np.where(shelf.catalogue.scene_names == canvas.entry.scene, -np.inf, merit).argmax())


def scene_likeness(canvas: Canvas, shelf: Shelf) -> FloatArray:
    """For each catalogued thing, how much its photo is like the canvas: up to 1."""
    scenes = shelf.catalogue.scenes
    return scenes @ canvas.things.scene if canvas.things else np.zeros(len(scenes))


def like_scene(canvas: Canvas, shelf: Shelf, rng: Rng) -> ByteArray:
    """A photo of a like scene, at the size of the canvas."""
    likeness = 11 * scene_likeness(canvas, shelf)
    chosen = best_thing(likeness + rng.gumbel(0, 1, len(likeness)), canvas, shelf)
    return covering(shelf.photo(shelf.catalogue.places[chosen][0]).rgb, canvas.whole, rng).copy()


def covering(rgb: ByteArray, box: Box, rng: Rng) -> ByteArray:
    scale = max(box.height / rgb.shape[0], box.width / rgb.shape[1])
    shape = box.height, box.width
    return random_crop(mirrored_out(resize(rgb, min(scale, 2.5), rng), shape), shape, rng)


def cut_out(shelf: Shelf, index: int, area: float, canvas: Canvas, rng: Rng) -> tuple[Piece, bool]:
    """A catalogued thing at about this area, and whether its photo's lower edge cuts it off."""
    entry, number = shelf.catalogue.places[index]
    donor, things = shelf.photo(entry).rgb, shelf.things(entry)
    assert things
    logits = things.logits[number]
    box = box_of(logits, donor.shape)
    scale = (area / (shelf.catalogue.shares[index] * donor.size / 3)) ** 0.5
    scale = min(scale, _MOST_ENLARGED * canvas.zoom, 1.1 * len(canvas.rgb) / box.height)
    scale = max(scale, 16 / min(box.width, box.height))
    rgb = donor[box.slices]
    if not 0.75 < scale < 1.3 or rng.random() < 0.5:
        rgb = resize(rgb, scale, rng)
    alpha = cut_edge(matte(logits, donor.shape, box, rgb), rng, canvas.zoom)
    cut_off_below = bool((logits[-2] > 0).mean() > 0.05)
    if rng.random() < 0.25 and not cut_off_below:
        alpha = partly_brushed(alpha, rng)
    if rng.random() < 0.5:
        rgb, alpha = np.ascontiguousarray(rgb[:, ::-1]), np.ascontiguousarray(alpha[:, ::-1])
    piece = Piece(rgb, alpha)
    if rng.random() < 0.2 and not cut_off_below:
        piece = turned(piece, rng.normal(0, 8), 0.92)
    return piece, cut_off_below


def turned(piece: Piece, degrees: float, scale: float) -> Piece:
    size = piece.alpha.shape[::-1]
    turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, scale)
    rgb = cv2.warpAffine(piece.rgb, turn, size, None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
    return Piece(np.asarray(rgb, np.uint8), np.asarray(cv2.warpAffine(piece.alpha, turn, size)))

"""The commonest edit of a person: another's head, or another's face."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.layout import boxes
from training.edits.blending import cut_edge, grey_like, matched
from training.edits.canvas import Canvas, Piece, matte
from training.edits.chance import Rng
from training.edits.circulation import resize
from training.edits.donors import turned
from training.library.shelf import Shelf

_REACH = 2.0
"""Of the square that is cut out round a head, in the head's radii."""


def swap_head(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """The new head is turned and lit like the old, and gets its skin tone."""
    if not canvas.things or not len(canvas.things.heads) or not shelf.catalogue.heads:
        return
    own = int(canvas.things.heads[:, 3].argmax())
    x, y, radius = canvas.things.heads[own, 1:] * canvas.rgb.shape[1]
    only_face = rng.random() < 0.5
    side = round(2 * _REACH * radius * (1 if only_face else rng.uniform(1.05, 1.25)))
    head = _like_head(canvas, own, side, shelf, rng)
    face = _oval(side, 0.38, (0.62, 0.78), rng.uniform(0.2, 0.5))
    neck = _oval(side, -0.3, (1.7, rng.uniform(1.65, 2)), rng.uniform(0.05, 0.2))
    alpha = head.alpha * (face if only_face else neck)
    piece = turned(Piece(head.rgb, alpha), rng.normal(0, 5), 1)
    left, top = round(x - side / 2), round(y - side / 2)
    if not (placed := canvas.overlap(piece, left, top)):
        return
    box, part = placed
    skin = face[boxes.moved(box, -left, -top).slices] > 0.5
    if skin.any():
        old_skin = canvas.rgb[box.slices][skin][None]
        rgb = matched(part.rgb, skin, old_skin, rng.uniform(0.4, 1))
        canvas.lay(Piece(grey_like(canvas, rgb), part.alpha), box)


def _like_head(canvas: Canvas, own: int, side: int, shelf: Shelf, rng: Rng) -> Piece:
    assert canvas.things
    catalogue = shelf.catalogue
    sharpness = np.log(np.minimum(catalogue.radii / canvas.things.heads[own, 3], 1))
    merit = 25 * catalogue.poses @ canvas.things.poses[own] + 2 * sharpness
    merit -= 99 * np.array([entry.scene == canvas.entry.scene for entry, _ in catalogue.heads])
    entry, number = catalogue.heads[int((merit + rng.gumbel(0, 0.7, len(merit))).argmax())]
    donor, things = shelf.photo(entry).rgb, shelf.things(entry)
    assert things
    x, y, radius = things.heads[number, 1:] * donor.shape[1]
    reach = round(_REACH * radius)
    box = Box(round(x) - reach, round(y) - reach, 2 * reach, 2 * reach)
    rgb = resize(_square(donor, box), side / box.width, rng)
    person = matte(things.logits[int(things.heads[number, 0])], donor.shape, box, rgb)
    return Piece(rgb, cut_edge(person, rng, canvas.zoom))


def _square(rgb: ByteArray, box: Box) -> ByteArray:
    """`box` may run over the edge."""
    middle = box.left + (box.width - 1) / 2, box.top + (box.height - 1) / 2
    return np.asarray(cv2.getRectSubPix(rgb, box[2:], middle), np.uint8)


def _oval(side: int, lower: float, radii: tuple[float, float], softness: float) -> FloatArray:
    """An opacity over the square round a head. `lower` and `radii` are in the head's radii."""
    places = np.linspace(-_REACH, _REACH, side)
    distance = np.hypot(places / radii[0], (places[:, None] - lower) / radii[1])
    return np.asarray(np.clip((1 - distance) / softness + 0.5, 0, 1), np.float32)

"""Edits that bring in pixels from another photo."""

from functools import partial

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray
from splicecore.base.geometry import Box, bounding_box
from splicecore.base.grids import mirrored_out
from splicecore.synthesis.composites import blob_mask, random_crop
from training.edits.blending import blend_in, cast_shadow, cut_edge, softened
from training.edits.canvas import Canvas, Piece, box_of, matte
from training.edits.chance import Rng, log_uniform, one_of
from training.edits.circulation import resize
from training.edits.donors import best_thing, covering, cut_out, like_scene, scene_likeness
from training.library.shelf import Shelf
from training.library.things import NO_KIND


def insert(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """Mostly a whole figure, often from a like scene, standing where such a one could."""
    things = shelf.catalogue
    merit = 0.6 * np.minimum(things.salience, 1.5) + 2 * things.whole - 4 * things.hidden
    merit += 0.2 * np.log(np.minimum(things.shares, 0.06))  # Larger things are outlined better.
    merit += 3 * (things.kinds != NO_KIND) * (rng.random() < 0.65)
    merit += 6 * scene_likeness(canvas, shelf) * (rng.random() < 0.6)
    chosen = best_thing(merit + rng.gumbel(0, 0.55, len(merit)), canvas, shelf)
    rows, cols = canvas.truth.shape
    share, foot = _size_and_foot(canvas, int(things.kinds[chosen]), rng)
    piece, cut_off_below = cut_out(shelf, chosen, share * canvas.area, canvas, rng)
    height, width = piece.alpha.shape
    top = rows - height + 3 if cut_off_below else max(round(foot * rows) - height, -height // 30)
    places = [
        Box(round(x * cols - width / 2), top, width, height) for x in rng.uniform(0.1, 0.9, 3)
    ]
    left = min(places, key=partial(_crowding, _taken(canvas))).left
    if rng.random() < 0.35:
        cast_shadow(canvas, piece, left, top, rng)
    if placed := canvas.overlap(piece, left, top):
        box, part = placed
        if rng.random() < 0.5:
            part = _behind_subject(canvas, part, box)
        blend_in(canvas, part, box, 0.65, rng)


def replace(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """A thing gives way to a like one: a dog to a dog, a car to a car."""
    if (number := own_thing(canvas, rng, 0.25)) is None:
        return
    assert canvas.things
    place = box_of(canvas.things.logits[number], canvas.rgb.shape, 0)
    things = shelf.catalogue
    merit = 14 * things.meanings @ canvas.things.meanings[number] + things.whole
    merit += (things.kinds != NO_KIND) - 4 * things.hidden
    chosen = best_thing(merit + rng.gumbel(0, 0.7, len(merit)), canvas, shelf)
    area = (canvas.things.logits[number] > 0).mean() * canvas.area * rng.uniform(1, 1.5)
    piece, _ = cut_out(shelf, chosen, area, canvas, rng)
    if rng.random() < 0.3:  # Only its middle, with a soft edge all round.
        piece = Piece(piece.rgb, softened(piece.alpha, rng.uniform(0.05, 0.16) * area**0.5))
    height, width = piece.alpha.shape
    left, top = place.left + (place.width - width) // 2, place.top + (place.height - height) // 2
    if placed := canvas.overlap(piece, left, top):
        blend_in(canvas, placed[1], placed[0], 0.9, rng)


def refill(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """A sky, a wall, a screen or a sign keeps its outline and shows something else."""
    if (number := own_thing(canvas, rng, 0.45, salient=False)) is None:
        return
    assert canvas.things
    logits = canvas.things.logits[number]
    box = box_of(logits, canvas.rgb.shape)
    alpha = cut_edge(matte(logits, canvas.rgb.shape, box, canvas.rgb[box.slices]), rng)
    things = shelf.catalogue
    merit = rng.gumbel(0, 0.7, len(things.places))
    if rng.random() < 0.6:
        merit += 14 * things.meanings @ canvas.things.meanings[number]
    entry, index = things.places[best_thing(merit, canvas, shelf)]
    donor, outlines = shelf.photo(entry).rgb, shelf.things(entry)
    assert outlines
    source = box_of(outlines.logits[index], donor.shape, 10)
    blend_in(canvas, Piece(covering(donor[source.slices], box, rng), alpha), box, 0.5, rng)


def restage(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """The subject stays, and gets a new background. The smaller part counts as the foreign one."""
    if (logits := canvas.subject()) is None or canvas.truth.any():
        return
    box = box_of(logits, canvas.rgb.shape)
    subject = canvas.rgb[box.slices].copy()
    alpha = cut_edge(matte(logits, canvas.rgb.shape, box, subject), rng, canvas.zoom)
    canvas.rgb, canvas.things = like_scene(canvas, shelf, rng), None
    blend_in(canvas, Piece(subject, alpha), box, 0.5, rng)


def patch(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """A loose selection or a slab, of whatever another photo shows."""
    rows, cols = canvas.truth.shape
    share = log_uniform(0.01, 0.4, rng) if rng.random() < 0.5 else rng.uniform(0.1, 0.4)
    spill = rng.uniform(1, 1.4)  # Drawn on a wider sheet, so that some run over the edge.
    sheet = int(rows * spill), int(cols * spill)
    drawn = blob_mask(sheet, share / spill**2, rng).view(np.uint8)
    if rng.random() < 0.35:
        left, top, width, height = bounding_box(drawn > 0)
        corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) + rng.normal(
            0, one_of((0, 0.1), rng), (4, 2)
        )
        points = (corners * 0.8 * (width, height) + (left, top)).astype(np.int32)
        drawn = np.asarray(cv2.fillPoly(np.zeros_like(drawn), [points], (1,)), np.uint8)
    mask = random_crop(drawn, (rows, cols), rng) > 0
    if mask.mean() < 0.004:
        return
    box = grown(bounding_box(mask), 8, canvas)
    alpha = cut_edge(mask[box.slices].astype(np.float32), rng, canvas.zoom)
    if rng.random() < 0.25:
        alpha = softened(alpha, log_uniform(4, 20, rng) * canvas.zoom)
    among = shelf.from_cameras if canvas.entry.device else shelf.entries
    others = [entry for entry in among if entry.scene != canvas.entry.scene]
    donor = shelf.photo(shelf.draw(rng, others)).rgb
    if rng.random() < 0.5:
        donor = resize(
            donor, min((canvas.area * 3 / donor.size) ** 0.5, 1) * rng.uniform(0.7, 1.2), rng
        )
    pixels = random_crop(mirrored_out(donor, alpha.shape), alpha.shape, rng)
    blend_in(canvas, Piece(pixels, alpha), box, 0.35, rng)


def band(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """The ground or the sky of a like scene, from side to side, along a line drawn by hand."""
    rows, cols = canvas.truth.shape
    donor = like_scene(canvas, shelf, rng)
    across = np.linspace(0, 1, cols)
    line = rng.uniform(0.15, 0.45) + rng.normal(0, 0.15) * (across - 0.5)
    for bends, height in (4, 0.04), (14, 0.012), (60, 0.003):
        line += np.interp(across, np.linspace(0, 1, bends), rng.normal(0, height, bends))
    mask = np.arange(rows)[:, None] < rows * line.clip(0.02)
    mask = mask[::-1] if rng.random() < 0.7 else mask
    box = grown(bounding_box(mask), 8, canvas)
    alpha = cut_edge(mask[box.slices].astype(np.float32), rng, canvas.zoom)
    blend_in(canvas, Piece(donor[box.slices], alpha), box, 0.5, rng)


def own_thing(canvas: Canvas, rng: Rng, largest: float, salient: bool = True) -> int | None:
    """One of the canvas's things that covers at most this share of it, if it has any."""
    if not canvas.things:
        return None
    fitting = np.flatnonzero((canvas.things.logits > 0).mean(axis=(1, 2)) < largest)
    if not len(fitting):
        return None
    merit = np.log(canvas.things.salience[fitting]) + (canvas.things.kinds[fitting] != NO_KIND)
    merit *= 1 if salient else -0.5
    return int(fitting[np.argmax(merit + rng.gumbel(0, 0.7, len(fitting)))])


def grown(box: Box, margin: int, canvas: Canvas) -> Box:
    left, top = max(box.left - margin, 0), max(box.top - margin, 0)
    right = min(box.left + box.width + margin, canvas.rgb.shape[1])
    bottom = min(box.top + box.height + margin, canvas.rgb.shape[0])
    return Box(left, top, right - left, bottom - top)


def _size_and_foot(canvas: Canvas, kind: int, rng: Rng) -> tuple[float, float]:
    """Shares of the canvas's area and height: like those of a figure of this kind, if one shows."""
    if canvas.things and kind != NO_KIND and kind in canvas.things.kinds and rng.random() < 0.75:
        fellow = canvas.things.logits[rng.choice(np.flatnonzero(canvas.things.kinds == kind))] > 0
        _, top, _, height = bounding_box(fellow)
        farther = rng.uniform(-0.1, 0.35)
        return fellow.mean() * (1 - farther) ** 2, (top + height * (1 - farther / 2)) / len(fellow)
    share = log_uniform(0.003, 0.03, rng) if rng.random() < 0.3 else log_uniform(0.02, 0.25, rng)
    return share, rng.uniform(0.55, 1.03) if rng.random() < 0.8 else rng.uniform(0.15, 1)


def _taken(canvas: Canvas) -> BoolArray:
    """Where the subject and earlier pieces lie, at every eighth pixel."""
    taken = canvas.truth[::8, ::8] > 0
    if (logits := canvas.subject()) is not None:
        taken |= cv2.resize(logits.astype(np.float32), taken.shape[::-1]) > 0
    return taken


def _crowding(taken: BoolArray, box: Box) -> float:
    """How much of `box` is taken, beyond what does no harm."""
    left, top, width, height = np.floor_divide(box, 8)
    under = taken[max(top, 0) : top + height, max(left, 0) : left + width]
    return max(float(under.sum() / (under.size + 1)), 0.15)


def _behind_subject(canvas: Canvas, piece: Piece, box: Box) -> Piece:
    if (logits := canvas.subject()) is None:
        return piece
    front = matte(logits, canvas.rgb.shape, box, canvas.rgb[box.slices])
    alpha = piece.alpha * np.clip(2 - 3 * front, 0, 1)
    return Piece(piece.rgb, alpha) if alpha.sum() > 0.4 * piece.alpha.sum() else piece

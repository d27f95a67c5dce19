"""Edits that bring in pixels from another photo."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box, bounding_box
from splicecore.base.grids import mirrored_out
from splicecore.synthesis.composites import blob_mask, random_crop
from training.edits.blending import blend_in, cast_shadow, cut_edge, partly_brushed, softened
from training.edits.canvas import Canvas, Piece, box_of, matte
from training.edits.chance import Rng, log_uniform, one_of
from training.edits.circulation import resize
from training.library.shelf import Shelf

_MOST_ENLARGED = 1.6  # People look for a source that is large enough.


def insert(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """A person or a thing, often from a like scene, standing in the lower part of the picture."""
    things = shelf.catalogue
    area = _share(rng) * canvas.area
    merit = 0.6 * np.minimum(things.salience, 1.5) + things.whole
    merit += 0.35 * np.log(np.minimum(things.shares, 0.06))  # Larger things are outlined better.
    merit += rng.gumbel(0, 0.45, len(merit))
    if canvas.things and rng.random() < 0.6:
        merit += 7 * things.scenes @ canvas.things.scene
    piece, cut_off_below = _cut_out(shelf, _best(merit, canvas, shelf), area, canvas, rng)
    height, width = piece.alpha.shape
    rows, cols = canvas.truth.shape
    left = round(rng.uniform(0.08, 0.92) * cols - width / 2)
    foot = rng.uniform(0.55, 1.03) if rng.random() < 0.75 else rng.uniform(0.15, 1)
    top = rows - height + 3 if cut_off_below else max(round(foot * rows) - height, -height // 8)
    if rng.random() < 0.3:
        cast_shadow(canvas, piece, left, top, rng)
    if placed := canvas.overlap(piece, left, top):
        box, part = placed
        if rng.random() < 0.3:
            part = _behind_things(canvas, part, box)
        blend_in(canvas, part, box, 0.7, rng)


def replace(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """A thing gives way to a like one: a head to a head, a car to a car."""
    if (number := own_thing(canvas, rng, 0.25)) is None:
        return
    assert canvas.things
    place = box_of(canvas.things.logits[number], canvas.rgb.shape, 0)
    things = shelf.catalogue
    merit = 14 * things.meanings @ canvas.things.meanings[number] + things.whole
    chosen = _best(merit + rng.gumbel(0, 0.7, len(merit)), canvas, shelf)
    area = (canvas.things.logits[number] > 0).mean() * canvas.area * rng.uniform(1, 1.5)
    piece, _ = _cut_out(shelf, chosen, area, canvas, rng)
    if rng.random() < 0.3:  # As a face is swapped: only its middle, with a soft edge all round.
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
    entry, index = things.places[_best(merit, canvas, shelf)]
    donor, outlines = shelf.photo(entry).rgb, shelf.things(entry)
    assert outlines
    source = box_of(outlines.logits[index], donor.shape, 6)
    blend_in(canvas, Piece(_covering(donor[source.slices], box, rng), alpha), box, 0.5, rng)


def restage(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """The subject stays, and gets a new background. The smaller part counts as the foreign one."""
    if not canvas.things or not (canvas.things.salience > 1).any() or canvas.truth.any():
        return
    logits = canvas.things.logits[canvas.things.salience > 1].max(axis=0)
    whole, box = Box(0, 0, *canvas.truth.shape[::-1]), box_of(logits, canvas.rgb.shape, 3)
    subject = canvas.rgb[box.slices].copy()
    alpha = cut_edge(matte(logits, canvas.rgb.shape, box, subject), rng, _zoom(canvas))
    likeness = 10 * shelf.catalogue.scenes @ canvas.things.scene
    entry, _ = shelf.catalogue.places[
        _best(likeness + rng.gumbel(0, 1, len(likeness)), canvas, shelf)
    ]
    canvas.rgb = _covering(shelf.photo(entry).rgb, whole, rng).copy()
    canvas.things = shelf.things(entry)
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
    alpha = cut_edge(mask[box.slices].astype(np.float32), rng, _zoom(canvas))
    if rng.random() < 0.25:
        alpha = softened(alpha, log_uniform(4, 20, rng) * _zoom(canvas))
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
    likeness = 12 * shelf.catalogue.scenes @ canvas.things.scene if canvas.things else 0
    merit = likeness + rng.gumbel(0, 1, len(shelf.catalogue.places))
    entry, _ = shelf.catalogue.places[_best(merit, canvas, shelf)]
    donor = _covering(shelf.photo(entry).rgb, Box(0, 0, cols, rows), rng)
    across = np.linspace(0, 1, cols)
    line = rng.uniform(0.15, 0.45) + rng.normal(0, 0.15) * (across - 0.5)
    for bends, height in (4, 0.04), (14, 0.012), (60, 0.003):
        line += np.interp(across, np.linspace(0, 1, bends), rng.normal(0, height, bends))
    mask = np.arange(rows)[:, None] < rows * line.clip(0.02)
    mask = mask[::-1] if rng.random() < 0.7 else mask
    box = grown(bounding_box(mask), 8, canvas)
    alpha = cut_edge(mask[box.slices].astype(np.float32), rng, _zoom(canvas))
    blend_in(canvas, Piece(donor[box.slices], alpha), box, 0.5, rng)


def own_thing(canvas: Canvas, rng: Rng, largest: float, salient: bool = True) -> int | None:
    """One of the canvas's things that covers at most this share of it, if it has any."""
    if not canvas.things:
        return None
    fitting = np.flatnonzero((canvas.things.logits > 0).mean(axis=(1, 2)) < largest)
    if not len(fitting):
        return None
    merit = np.log(canvas.things.salience[fitting]) * (1 if salient else -0.5)
    return int(fitting[np.argmax(merit + rng.gumbel(0, 0.7, len(fitting)))])


def grown(box: Box, margin: int, canvas: Canvas) -> Box:
    left, top = max(box.left - margin, 0), max(box.top - margin, 0)
    right = min(box.left + box.width + margin, canvas.rgb.shape[1])
    bottom = min(box.top + box.height + margin, canvas.rgb.shape[0])
    return Box(left, top, right - left, bottom - top)


def _share(rng: Rng) -> float:
    return log_uniform(0.003, 0.03, rng) if rng.random() < 0.3 else log_uniform(0.02, 0.3, rng)


def _zoom(canvas: Canvas) -> float:
    return float(max(canvas.area / 1e6, 1) ** 0.5)


def _best(merit: FloatArray, canvas: Canvas, shelf: Shelf) -> int:
    return int(np.where(shelf.catalogue.scene_names == canvas.entry.scene, -np.inf, merit).argmax())


def _cut_out(shelf: Shelf, index: int, area: float, canvas: Canvas, rng: Rng) -> tuple[Piece, bool]:
    """A catalogued thing at about this area, and whether its photo's lower edge cuts it off."""
    entry, number = shelf.catalogue.places[index]
    donor, things = shelf.photo(entry).rgb, shelf.things(entry)
    assert things
    logits = things.logits[number]
    box = box_of(logits, donor.shape, 3)
    scale = (area / ((logits > 0).mean() * donor.size / 3)) ** 0.5
    scale = min(scale, _MOST_ENLARGED * _zoom(canvas), 1.1 * len(canvas.rgb) / box.height)
    scale = max(scale, 16 / min(box.width, box.height))
    rgb = donor[box.slices]
    if not 0.75 < scale < 1.3 or rng.random() < 0.5:
        rgb = resize(rgb, scale, rng)
    alpha = cut_edge(matte(logits, donor.shape, box, rgb), rng, _zoom(canvas))
    cut_off_below = bool((logits[-1] > 0).mean() > 0.05)
    if rng.random() < 0.3 and not cut_off_below:
        alpha = partly_brushed(alpha, rng)
    if rng.random() < 0.5:
        rgb, alpha = np.ascontiguousarray(rgb[:, ::-1]), np.ascontiguousarray(alpha[:, ::-1])
    if rng.random() < 0.2 and not cut_off_below:
        size = alpha.shape[::-1]
        turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), rng.normal(0, 8), 0.92)
        rgb = np.asarray(cv2.warpAffine(rgb, turn, size, None, cv2.INTER_CUBIC), np.uint8)
        alpha = np.asarray(cv2.warpAffine(alpha, turn, size), np.float32)
    return Piece(rgb, alpha), cut_off_below


def _behind_things(canvas: Canvas, piece: Piece, box: Box) -> Piece:
    if not canvas.things or not (canvas.things.salience > 1).any():
        return piece
    logits = canvas.things.logits[canvas.things.salience > 1].max(axis=0)
    front = matte(logits, canvas.rgb.shape, box, canvas.rgb[box.slices])
    alpha = piece.alpha * np.clip(2 - 3 * front, 0, 1)
    return Piece(piece.rgb, alpha) if alpha.sum() > 0.4 * piece.alpha.sum() else piece


def _covering(rgb: ByteArray, box: Box, rng: Rng) -> ByteArray:
    scale = max(box.height / rgb.shape[0], box.width / rgb.shape[1])
    shape = box.height, box.width
    return random_crop(mirrored_out(resize(rgb, min(scale, 2.5), rng), shape), shape, rng)

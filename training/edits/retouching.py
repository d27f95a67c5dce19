"""Edits that need no other photo: erasing, generative fills, doubles and new words."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.grids import blur
from splicecore.synthesis.composites import blob_mask
from training.edits.blending import cut_edge, softened
from training.edits.canvas import Canvas, Piece, box_of, matte
from training.edits.chance import Rng, log_uniform
from training.edits.circulation import resize
from training.edits.looks import graded, grainy, sharpened, words
from training.edits.pasting import own_thing
from training.library.shelf import Shelf

_SMALL_SIDE = 64


def erase(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """A thing is healed away: the colours round it, with texture from nearby or made up."""
    if (number := own_thing(canvas, rng, 0.12)) is None:
        return
    assert canvas.things
    logits = cv2.dilate(canvas.things.logits[number].astype(np.int16), np.ones((9, 9), np.uint8))
    box = box_of(np.asarray(logits, np.int16), canvas.rgb.shape, 8)
    here = canvas.rgb[box.slices]
    hole = matte(np.asarray(logits, np.int16), canvas.rgb.shape, box, here) > 0.3
    rows, cols = canvas.truth.shape
    left = box.left + box.width * int(rng.choice([-1, 1]))
    left = int(
        np.clip(left if 0 <= left <= cols - box.width else 2 * box.left - left, 0, cols - box.width)
    )
    top = int(np.clip(box.top + rng.normal(0, 0.1 * box.height), 0, rows - box.height))
    nearby = canvas.rgb[top : top + box.height, left : left + box.width]
    if rng.random() < 0.5:  # A generator works at a lower resolution, and may add its own grain.
        coarse = cv2.resize(
            nearby,
            None,
            fx=(scale := rng.uniform(0.3, 0.7)),
            fy=scale,
            interpolation=cv2.INTER_AREA,
        )
        nearby = np.asarray(cv2.resize(coarse, box[2:], interpolation=cv2.INTER_CUBIC), np.uint8)
        nearby = grainy(nearby, rng) if rng.random() < 0.4 else nearby
    mask = hole.astype(np.float32)
    alpha = softened(mask, log_uniform(0.01, 0.06, rng) * min(hole.shape))
    canvas.lay(Piece(_healed(here, nearby, mask), alpha), box)


def regenerate(canvas: Canvas, decoded: ByteArray, rng: Rng) -> None:
    """A part is replaced by what a diffusion decoder made of it, or of another part nearby."""
    alpha = brushed_mask(canvas.truth.shape, rng)
    if rng.random() < 0.5:
        shift = rng.integers(16, 64, 2) * rng.choice([-1, 1], 2)
        wider = np.pad(decoded, [(64, 64), (64, 64), (0, 0)], "symmetric")
        decoded = _healed(canvas.rgb, np.roll(wider, shift, (0, 1))[64:-64, 64:-64], alpha)
    canvas.lay(Piece(decoded, alpha), canvas.whole)


def brushed_mask(shape: tuple[int, ...], rng: Rng) -> FloatArray:
    """The opacity of a loose selection, or of a few broad strokes."""
    mask = blob_mask((shape[0], shape[1]), rng.uniform(0.05, 0.4), rng).astype(np.uint8)
    if rng.random() < 0.5:
        corners = (rng.random((rng.integers(2, 6), 2)) * shape[1::-1]).astype(np.int32)
        cv2.polylines(mask, [corners], False, (1,), round(rng.uniform(0.06, 0.2) * shape[0]))
    return softened(mask.astype(np.float32), rng.uniform(1, 8))


def double(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """A thing gives way to itself from another copy. Only edge, grain and tone can tell."""
    if (number := own_thing(canvas, rng, 0.3)) is None:
        return
    assert canvas.things
    logits = canvas.things.logits[number]
    box = box_of(logits, canvas.rgb.shape)
    rgb = canvas.rgb[box.slices]
    alpha = cut_edge(matte(logits, canvas.rgb.shape, box, rgb), rng)
    if rng.random() < 0.5:
        coarse = resize(rgb, rng.uniform(0.4, 0.8), rng)
        rgb = np.asarray(cv2.resize(coarse, box[2:], interpolation=cv2.INTER_CUBIC), np.uint8)
    else:
        rgb = grainy(sharpened(rgb, rng), rng)
    larger = rng.uniform(1.05, 1.2)
    size = round(box.width * larger), round(box.height * larger)
    rgb = np.asarray(cv2.resize(graded(rgb, 0.6, rng), size, interpolation=cv2.INTER_CUBIC), "u1")
    alpha = np.asarray(cv2.resize(alpha, size), np.float32)
    left, top = np.subtract(box[:2], np.subtract(size, box[2:]) // 2)
    if placed := canvas.overlap(Piece(rgb, alpha), int(left), int(top)):
        canvas.lay(placed[1], placed[0])


def rewrite(canvas: Canvas, shelf: Shelf, rng: Rng) -> None:
    """A thing's face is painted over in its own colour and gets new words, as a placard does."""
    if (number := own_thing(canvas, rng, 0.15, salient=False)) is None:
        return
    assert canvas.things
    logits = canvas.things.logits[number]
    box: Box = box_of(logits, canvas.rgb.shape)
    here = canvas.rgb[box.slices]
    inside = matte(logits, canvas.rgb.shape, box, here) > 0.7
    if inside.sum() < 400:
        return
    paper = np.median(here[inside][::7], axis=0)
    face = Image.new("RGB", box[2:], tuple(map(int, paper)))
    lines = "\n".join(words(2, rng) for _ in range(rng.integers(1, 5)))
    font = ImageFont.load_default(max(box.width / rng.uniform(6, 10), 7))
    ink = tuple(map(int, rng.uniform(0, 70, 3) + 170 * (paper.mean() < 110)))
    ImageDraw.Draw(face).text((box.width / 2, box.height / 2), lines, ink, font, "mm")
    face = face.rotate(rng.normal(0, 6), Image.Resampling.BICUBIC, fillcolor=tuple(map(int, paper)))
    canvas.lay(Piece(np.array(face), softened(inside.astype(np.float32), rng.uniform(1, 5))), box)


def _healed(here: ByteArray, texture: ByteArray, hole: FloatArray) -> ByteArray:
    """`texture`, in the colours that lie round the hole in `here`."""
    healed = texture + (_spread_inwards(here, hole) - _spread_inwards(texture, hole))
    return np.asarray(healed.round().clip(0, 255), np.uint8)


def _spread_inwards(rgb: ByteArray, hole: FloatArray) -> FloatArray:
    """The colours round a hole, carried smoothly into it."""
    size = _SMALL_SIDE, _SMALL_SIDE
    known = (cv2.resize(hole, size, interpolation=cv2.INTER_AREA) == 0).astype(np.float32)
    small = cv2.resize(rgb, size, interpolation=cv2.INTER_AREA) * known[..., None]
    total = sum(blur(small, sigma) / sigma**3 for sigma in (1.5, 4, 12))
    weight = sum(blur(known, sigma) / sigma**3 for sigma in (1.5, 4, 12))
    return np.asarray(cv2.resize(total / (np.asarray(weight)[..., None] + 1e-12), hole.shape[::-1]))

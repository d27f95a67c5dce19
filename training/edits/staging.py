"""What makes a part of an honest photo stand out: news photos are full of it. None is a splice."""

from collections.abc import Callable

import cv2
import numpy as np
from cv2.typing import MatLike
from PIL import Image, ImageDraw, ImageFont

from splicecore.base.arrays import ByteArray, FloatArray, IntArray
from splicecore.base.geometry import Box
from splicecore.base.grids import blur
from training.edits.canvas import Canvas, box_of, matte
from training.edits.chance import Rng, log_uniform, one_of, weighted
from training.edits.looks import graded, portrait, words
from training.edits.pasting import own_thing


def stage(canvas: Canvas, rng: Rng) -> None:
    """One of the looks that a camera, a light or a picture desk gives to the scene itself."""
    if own_thing(canvas, rng, 1) is not None:
        canvas.rgb = weighted(_LOOKS, rng)(canvas, rng)


def with_blurred_sides(rgb: ByteArray, truth: ByteArray, rng: Rng) -> tuple[ByteArray, ByteArray]:
    """The middle of a picture, between blurred enlargements of itself, as broadcasts show it."""
    rows, cols = truth.shape
    side = round(cols * rng.uniform(0.18, 0.33))
    middle = slice(side, cols - side)
    coarse = cv2.resize(rgb[rows // 4 : -rows // 4, middle], (96, 64), interpolation=cv2.INTER_AREA)
    soft = cv2.GaussianBlur(coarse, (0, 0), rng.uniform(0.7, 4)) * one_of((1, 0.8, 0.6), rng)
    framed = cv2.resize(soft.astype(np.uint8), (cols, rows), interpolation=cv2.INTER_CUBIC)
    kept = np.zeros_like(truth)
    framed[:, middle], kept[:, middle] = rgb[:, middle], truth[:, middle]
    return np.asarray(framed, np.uint8), kept


def _subject(canvas: Canvas) -> FloatArray:
    assert canvas.things
    logits = canvas.subject()
    most_salient = canvas.things.logits[canvas.things.salience.argmax()]
    return _opacity(canvas, most_salient if logits is None else logits)


def _opacity(canvas: Canvas, logits: IntArray) -> FloatArray:
    belonging = matte(logits, canvas.rgb.shape, canvas.whole, canvas.rgb)
    return np.asarray(np.clip(2 * belonging - 0.5, 0, 1), np.float32)


def _mixed(inside: MatLike, outside: MatLike, alpha: FloatArray) -> ByteArray:
    return np.asarray(cv2.blendLinear(inside, outside, alpha, 1 - alpha), np.uint8)


def _blurred_background(canvas: Canvas, rng: Rng) -> ByteArray:
    return portrait(canvas.rgb, _subject(canvas), rng)


def _flash(canvas: Canvas, rng: Rng) -> ByteArray:
    """The subject is lit white, and the rest is dim and warm."""
    lit = cv2.convertScaleAbs(canvas.rgb, alpha=rng.uniform(1, 1.35))
    dim = cv2.transform(canvas.rgb, np.diag(rng.uniform(0.35, 0.8) * np.array([1, 0.93, 0.82])))
    return _mixed(lit, dim, blur(_subject(canvas), rng.uniform(0.6, 3)))


def _vivid_thing(canvas: Canvas, rng: Rng) -> ByteArray:
    """A jersey, a safety vest or a flower, in a colour so strong that a channel clips."""
    assert canvas.things
    thing = _opacity(canvas, one_of(list(canvas.things.logits), rng))
    paint = rng.permutation([rng.uniform(30, 150), rng.uniform(-90, 40), rng.uniform(-170, -50)])
    alpha = blur(thing, rng.uniform(0.5, 1.5))
    return _mixed(cv2.add(canvas.rgb, (*paint.tolist(), 0)), canvas.rgb, alpha)


def _graded_sky(canvas: Canvas, rng: Rng) -> ByteArray:
    """Under a graduated filter, or under a soft mask round the subject."""
    if rng.random() < 0.5:
        alpha = blur(1 - _subject(canvas), log_uniform(2, 15, rng))
    else:
        rows = np.linspace(0, 1, len(canvas.rgb), dtype=np.float32)[:, None]
        ramp = np.clip((float(rng.uniform(0.3, 0.7)) - rows) * float(rng.uniform(3, 12)), 0, 1)
        alpha = np.repeat(ramp, canvas.rgb.shape[1], axis=1)
    return _mixed(graded(canvas.rgb, 1.2, rng), canvas.rgb, alpha)


def _plain_ground(canvas: Canvas, rng: Rng) -> ByteArray:
    """As products and portraits are shot."""
    ground = np.full_like(canvas.rgb, one_of((255, 250, 235, 200, 10), rng))
    return _mixed(canvas.rgb, ground, _subject(canvas))


def _redacted(canvas: Canvas, rng: Rng) -> ByteArray:
    """The top of a thing is blurred or pixelated, for all to see."""
    assert canvas.things
    left, top, width, height = box_of(one_of(list(canvas.things.logits), rng), canvas.rgb.shape)
    side = max(round(min(width, height, len(canvas.rgb) / 3) * rng.uniform(0.5, 1)), 1)
    rgb = canvas.rgb.copy()
    part = rgb[Box(left + (width - side) // 2, top, side, side).slices]
    cells = int(rng.integers(4, 12))
    coarse = cv2.resize(part, (cells, cells), interpolation=cv2.INTER_AREA)
    how = one_of((cv2.INTER_NEAREST, cv2.INTER_CUBIC), rng)
    part[:] = cv2.resize(coarse, part.shape[1::-1], interpolation=how)
    return rgb


def _placard(canvas: Canvas, rng: Rng) -> ByteArray:
    """A lettered board or a lit screen, at a slant, in the light of the scene."""
    paper = one_of(
        ((240, 240, 235), (240, 240, 235), tuple(map(int, rng.integers(256, size=3)))), rng
    )
    board = Image.new("RGB", (320, 220), paper)
    lines = "\n".join(words(2, rng) for _ in range(rng.integers(2, 5)))
    ink = tuple(map(int, rng.uniform(0, 90, 3) + 160 * (sum(paper) < 330)))
    font = ImageFont.load_default(rng.uniform(28, 50))
    ImageDraw.Draw(board).text((160, 110), lines, ink, font, "mm", align="center", stroke_width=1)
    light = cv2.resize(rng.uniform(0.7, 1, (3, 4, 1)), board.size, interpolation=cv2.INTER_CUBIC)
    tint = (canvas.rgb[::8, ::8].mean(axis=(0, 1)) + 250) / 400
    lit = (np.array(board) * light[..., None] * tint).clip(0, 255).astype(np.uint8)
    rows, cols = canvas.truth.shape
    corners = np.array([[0, 0], [320, 0], [320, 220], [0, 220]], np.float32)
    size = log_uniform(0.12, 0.4, rng) * cols / 320
    moved = (corners + rng.normal(0, 14, (4, 2))) * size + rng.uniform(0, 0.65, 2) * (cols, rows)
    slant = cv2.getPerspectiveTransform(corners, moved.astype(np.float32))
    shown = cv2.warpPerspective(lit, slant, (cols, rows), borderMode=cv2.BORDER_REPLICATE)
    alpha = cv2.warpPerspective(np.ones((220, 320), np.float32), slant, (cols, rows))
    softness = rng.uniform(0.5, 1.1)
    shown = cv2.GaussianBlur(shown, (0, 0), softness)
    return _mixed(
        shown, canvas.rgb, blur(alpha.astype(np.float32), softness) * (1 - _subject(canvas))
    )


_LOOKS: dict[Callable[[Canvas, Rng], ByteArray], float] = {
    _blurred_background: 0.3,
    _flash: 0.16,
    _vivid_thing: 0.2,
    _graded_sky: 0.16,
    _placard: 0.2,
    _redacted: 0.13,
    _plain_ground: 0.05,
}

"""Clones made by script: things and patches, moved, turned, scaled, mirrored and toned."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.grids import blur
from splicecore.matching import warping
from splicecore.synthesis.composites import blob_mask
from training.edits.blending import cut_edge, softened
from training.edits.canvas import Canvas, Piece, matte
from training.edits.chance import Rng, log_uniform, one_of, weighted
from training.edits.looks import words

_PLACES_TRIED = 30
_FEWEST_PIXELS = 500


def clone(canvas: Canvas, rng: Rng) -> None:
    """Copies a free part of the canvas once or several times, and adds the twins to its truth."""
    source, size = canvas.rgb.copy(), warping.whole(canvas.rgb)[2:]
    alpha = _selection(canvas, rng)
    chosen = alpha > 0.45
    if not chosen.any() or canvas.truth[chosen].any():
        return
    canvas.truth[chosen] = 255
    for _ in range(weighted({1: 0.86, 2: 0.09, 3: 0.05}, rng)):
        if (back := _free_place(canvas, np.argwhere(chosen)[:, ::-1].astype(float), rng)) is None:
            continue
        method = one_of((cv2.INTER_CUBIC, cv2.INTER_CUBIC, cv2.INTER_LINEAR), rng)
        shrink = warping.zoom_of(back)
        sharp = source if shrink < 1.2 else cv2.GaussianBlur(source, (0, 0), 0.3 * shrink)
        rgb = _retouched(
            warping.fetched(np.asarray(sharp, np.uint8), back, size, method), canvas.rgb, rng
        )
        canvas.lay(Piece(rgb, warping.fetched(alpha, back, size)), Box(0, 0, *size))


def letter(canvas: Canvas, rng: Rng) -> None:
    """Writes a caption on the photo or on a bar. Its words recur, as exact copies."""
    picture = Image.fromarray(canvas.rgb)
    draw, (width, height) = ImageDraw.Draw(picture), picture.size
    size = max(round(width * log_uniform(0.025, 0.12, rng)), 10)
    font, vocabulary = ImageFont.load_default(size), words(3, rng).split()
    ink, paper = (
        tuple(rng.integers(low, low + 70, 3).tolist()) for low in rng.permutation([0, 186])
    )
    top, lines, on_bar = rng.uniform(0, 0.8) * height, rng.integers(1, 4), rng.random() < 0.5
    if on_bar:
        draw.rectangle((0, top, width, top + (lines + 0.4) * 1.2 * size), paper)
    text = "\n".join(" ".join(rng.choice(vocabulary, 5)) for _ in range(lines))
    stroke = round(size * one_of((0, 0.03, 0.06), rng))
    outline = ink if on_bar else one_of((ink, paper), rng)
    draw.text((0.04 * width, top), text, ink, font, stroke_width=stroke, stroke_fill=outline)
    canvas.rgb = np.array(picture)


def _selection(canvas: Canvas, rng: Rng) -> FloatArray:
    """The opacity of what is copied, over the whole canvas."""
    height, width = shape = canvas.truth.shape
    if canvas.things and rng.random() < 0.6:
        shares = (canvas.things.logits > 0).mean(axis=(1, 2))
        fitting = np.flatnonzero((shares > 0.003) & (shares < 0.12))
        if len(fitting):
            logits = canvas.things.logits[rng.choice(fitting)]
            return cut_edge(matte(logits, shape, Box(0, 0, width, height), canvas.rgb), rng)
    share = max(log_uniform(0.005, 0.1, rng), _FEWEST_PIXELS / canvas.area)
    area = blob_mask((height, width), share, rng).astype(np.float32)
    if rng.random() < 0.3:
        left, top, across, down = cv2.boundingRect(area.astype(np.uint8))
        area[:] = 0
        area[top : top + int(down * rng.uniform(0.4, 1)), left : left + across] = 1
    brush = rng.uniform(0.03, 0.2) * np.sqrt(area.sum())
    return softened(area, brush) if rng.random() < 0.35 else cut_edge(area, rng)


def _free_place(canvas: Canvas, points: FloatArray, rng: Rng) -> FloatArray | None:
    """The matrix from a new place that is mostly free back to `points`, if one is found."""
    size, centre, linear = np.array(canvas.truth.shape[::-1]), points.mean(axis=0), _distortion(rng)
    manner = weighted({"anywhere": 0.4, "near": 0.25, "beside": 0.25, "level": 0.1}, rng)
    for _ in range(_PLACES_TRIED):
        place = rng.random(2) * size
        if manner == "near":
            place = centre + rng.normal(0, 1.2, 2) * np.ptp(points, axis=0)
        elif manner != "anywhere":
            place[1] = centre[1] + rng.normal(0, 0.03 * size[1]) * (manner == "beside")
        matrix = np.vstack(
            [np.column_stack([linear, (place - linear @ centre).round()]), (0, 0, 1)]
        )
        landed = warping.moved(points[::17], matrix).astype(int)
        x, y = landed[((landed >= 0) & (landed < size)).all(axis=1)].T
        if (canvas.truth[y, x] == 0).sum() > 0.9 * len(landed):
            return np.linalg.inv(matrix)
    return None


def _distortion(rng: Rng) -> FloatArray:
    linear = np.diag([-1.0 if rng.random() < 0.2 else 1.0, 1.0])
    if rng.random() < 0.25:
        linear *= one_of((log_uniform(0.75, 1.3, rng), log_uniform(0.4, 1.8, rng)), rng)
        linear[0] *= log_uniform(0.85, 1.18, rng) if rng.random() < 0.2 else 1
    if rng.random() < 0.22:
        angle = one_of((rng.normal(0, 12), rng.uniform(0, 360)), rng)
        return np.asarray(cv2.getRotationMatrix2D((0, 0), angle, 1)[:, :2] @ linear)
    return linear


def _retouched(rgb: ByteArray, under: ByteArray, rng: Rng) -> ByteArray:
    manner = weighted({"none": 0.8, "toned": 0.12, "healed": 0.04, "blurred": 0.04}, rng)
    pixels: FloatArray = rgb.astype(np.float32)
    if manner == "toned":
        pixels = pixels * (rng.normal(1, 0.07) + rng.normal(0, 0.01, 3)) + rng.normal(0, 4)
    elif manner == "healed":
        pixels += cv2.blur(under - pixels, (41, 41))
    elif manner == "blurred":
        pixels = blur(pixels, rng.uniform(0.4, 0.9))
    return np.asarray(pixels.round().clip(0, 255), np.uint8)

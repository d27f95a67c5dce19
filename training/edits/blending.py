"""How a person makes a piece fit: its edge, its tone, its grain and its shadow."""

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.grids import blur
from training.edits.canvas import Canvas, Piece
from training.edits.chance import Rng, log_uniform, weighted
from training.edits.looks import graded, grainy, saturation


def cut_edge(belonging: FloatArray, rng: Rng, zoom: float = 1) -> FloatArray:
    """The opacity that a selection tool leaves. `zoom` widens the edge for a large photo."""
    tool = weighted({"wand": 0.14, "lasso": 0.12, "pen": 0.34, "matte": 0.2, "feather": 0.2}, rng)
    level = rng.uniform(0.45, 0.72)  # Most people cut a little inside the outline.
    if tool == "matte":
        return np.asarray(np.clip((belonging - level) * rng.uniform(2, 5) + 0.5, 0, 1), np.float32)
    inside = (blur(belonging, rng.uniform(0.4, 1.5)) > level).astype(np.uint8)
    if tool == "lasso":
        outlines, _ = cv2.findContours(inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        corners = [cv2.approxPolyDP(line, rng.uniform(0.8, 2.5), True) for line in outlines]
        inside = np.asarray(cv2.fillPoly(np.zeros_like(inside), corners, (1,)), np.uint8)
    alpha = inside.astype(np.float32)
    if tool == "wand":
        return alpha
    if tool == "feather":
        return np.asarray(np.clip(blur(alpha, rng.uniform(1, 2.8) * zoom) * 1.4 - 0.4, 0, 1))
    return blur(alpha, rng.uniform(0.35, 0.9))


def softened(alpha: FloatArray, width: float) -> FloatArray:
    """Fades out inwards, as under a soft brush."""
    depth = cv2.distanceTransform(np.pad(alpha > 0.5, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    ramp = np.minimum(depth / max(width, 1), 1)
    return np.asarray(ramp * ramp * (3 - 2 * ramp), np.float32)


def partly_brushed(alpha: FloatArray, rng: Rng) -> FloatArray:
    """One side fades out, as a neck does into a collar or feet do into grass."""
    rows, cols = (np.linspace(-1, 1, length, dtype=np.float32) for length in alpha.shape)
    lean = rows[:, None] + cols * float(rng.normal(0, 0.6)) - float(rng.uniform(0, 0.7))
    where = np.clip(lean * 4, 0, 1)
    soft = softened(alpha, rng.uniform(0.03, 0.12) * min(alpha.shape))
    return np.asarray(alpha * (1 - where) + soft * where, np.float32)


def matched(rgb: ByteArray, inside: BoolArray, like: ByteArray, strength: float) -> ByteArray:
    """`rgb` with the mean colour and the contrast of its `inside` moved towards those of `like`."""
    own, own_spread = (np.ravel(part) for part in cv2.meanStdDev(rgb, mask=inside.astype(np.uint8)))
    other, spread = (np.ravel(part) for part in cv2.meanStdDev(like))
    contrast = np.clip((spread.mean() + 10) / (own_spread.mean() + 10), 0.5, 1.6) ** (strength / 2)
    target = own * ((other + 25) / (own + 25)) ** strength
    gain = np.sqrt((target + 25) / (own + 25)) * contrast
    transform = np.column_stack([np.diag(gain), target - gain * own])
    return np.asarray(cv2.transform(rgb, transform), np.uint8)


def grey_like(canvas: Canvas, rgb: ByteArray) -> ByteArray:
    """Without colour if the canvas has none, since that alone would give a piece away."""
    has_colour = np.ptp(canvas.rgb[::16, ::16], axis=2).any()
    return rgb if has_colour else np.asarray(cv2.transform(rgb, saturation(0)), np.uint8)


def blend_in(canvas: Canvas, piece: Piece, box: Box, care: float, rng: Rng) -> None:
    """Lays a piece in `box`. With `care` near 1 it is well matched, and near 0 mostly not."""
    rgb = piece.rgb
    if rng.random() < care:
        # Stronger, and the piece would take on the colour of the ground, as no editor lets it.
        strength = rng.uniform(0.1, 0.2 + care / 2)
        rgb = matched(rgb, piece.alpha > 0.5, canvas.rgb[box.slices], strength)
    elif rng.random() < 0.3:
        rgb = graded(rgb, 0.6, rng)
    rgb = grey_like(canvas, rgb)
    if rng.random() < 0.25 * care:
        rgb = np.asarray(cv2.GaussianBlur(rgb, (0, 0), log_uniform(0.4, 1.3, rng)), np.uint8)
    if rng.random() < 0.12 * care:
        rgb = grainy(rgb, rng)
    canvas.lay(Piece(np.ascontiguousarray(rgb), piece.alpha), box)


def cast_shadow(canvas: Canvas, piece: Piece, left: int, top: int, rng: Rng) -> None:
    """A soft dark patch under the foot of a piece, or a faint copy of it to one side."""
    height, width = piece.alpha.shape
    margin = max(height, width) // 4 + 4
    squash, slant = (rng.uniform(0.08, 0.25), rng.normal(0, 0.2)) if rng.random() < 0.7 else (1, 0)
    shift = rng.normal(0, 0.02 * width)
    move = np.array(
        [[1, slant, margin - slant * height + shift], [0, squash, margin + height * (1 - squash)]]
    )
    flat = cv2.warpAffine(piece.alpha, move, (width + 2 * margin, height + 2 * margin))
    reach = 2 * int(margin * rng.uniform(0.08, 0.3)) + 3
    shade = np.asarray(cv2.stackBlur(flat, (reach, reach)) * rng.uniform(0.2, 0.7), np.float32)
    dark = Piece(np.zeros((*shade.shape, 3), np.uint8), shade)
    if placed := canvas.overlap(dark, left - margin, top - margin):
        box, part = placed
        canvas.rgb[box.slices] = (canvas.rgb[box.slices] * (1 - part.alpha[..., None])).round()

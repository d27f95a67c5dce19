"""The edits in the examples, as a person makes them in a photo editor."""

from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.grids import blur
from splicecore.synthesis.composites import paste, rescale

Point = tuple[int, int]
Outline = tuple[Point, ...]


class Edited(NamedTuple):
    rgb: ByteArray
    changed: BoolArray

    def cropped(self, box: Box) -> "Edited":
        return Edited(self.rgb[box.slices], self.changed[box.slices])


def untouched(rgb: ByteArray) -> Edited:
    return Edited(rgb, np.zeros(rgb.shape[:2], bool))


def redrawn(rgb: ByteArray) -> Edited:
    """All of it, by Stable Diffusion's decoder. Its sides are multiples of 8."""
    from training.library.round_trips import Decoder  # Only this edit needs PyTorch.

    (decoded,) = Decoder("sd-vae-ft-ema").round_trips([rgb], np.random.default_rng(0))
    return Edited(decoded, np.ones(rgb.shape[:2], bool))


def cut_from_grass(rgb: ByteArray, scale: float) -> ByteArray:
    """The largest thing that is not green, as a cut-out (RGBA)."""
    red, green = cv2.split(blur(rgb.astype(np.float32), 1.2))[:2]
    _, labels, stats, _ = cv2.connectedComponentsWithStats(
        cv2.morphologyEx((red > green - 4).astype(np.uint8), cv2.MORPH_OPEN, np.ones((7, 7)))
    )
    largest = 1 + stats[1:, cv2.CC_STAT_AREA].argmax()
    alpha = blur(ndimage.binary_fill_holes(labels == largest).astype(np.float32), 2) * 2 - 1
    figure = np.dstack([rgb, _bytes(alpha * 255)])[Box(*stats[largest, :4]).slices]
    return np.asarray(cv2.resize(figure, None, None, scale, scale, cv2.INTER_AREA), np.uint8)


def stand_in(
    rgb: ByteArray, figure: ByteArray, corner: Point, light: tuple[float, float, float]
) -> Edited:
    """Pastes a cut-out (RGBA), sharpened and tinted to the light, its feet sunk in the grass."""
    height, width = figure.shape[:2]
    place = Box(*corner, width, height).slices
    host = rgb.astype(np.float32)
    layer, alpha = host.copy(), np.zeros(rgb.shape[:2], np.float32)
    colours = figure[..., :3].astype(np.float32)
    layer[place] = (2 * colours - blur(colours, 1.0)).clip(0, 255) * np.array(light)
    alpha[place] = figure[..., 3] / 255 * np.linspace(14, 0, height).clip(0, 1)[:, None]
    return Edited(_bytes(host + (layer - host) * alpha[..., None]), alpha > 0.5)


def clone(rgb: ByteArray, outline: Outline, shift: Point) -> Edited:
    """A soft clone stamp: what is inside `outline` shows again, moved by `shift` (x, y)."""
    copy = _inside(rgb, np.add(outline, shift).tolist())
    return Edited(paste(rgb, np.roll(rgb, shift, (1, 0)), copy, feather=9), copy)


def heal(rgb: ByteArray, outline: Outline, texture_from: int) -> Edited:
    """Erases what is inside `outline` from a sea or a sky, whose colour runs in level bands.

    Each row takes its colour from both sides, and its fine texture from `texture_from` px across.
    """
    hole, smooth = _inside(rgb, outline), blur(rgb.astype(np.float32), 1.5)
    fill = np.roll(rgb - smooth, -texture_from, axis=1).clip(-9, 9)  # Ripples, but no birds.
    colour = cv2.medianBlur(rgb, 19).astype(np.float32)
    for row in np.flatnonzero(hole.any(axis=1)):
        first, last = np.flatnonzero(hole[row])[[0, -1]]
        colour[row, first:last] = np.linspace(colour[row, first], colour[row, last], last - first)
    return Edited(paste(rgb, _bytes(fill + blur(colour, 1.0)), hole, feather=2), hole)


def add_lightning(rgb: ByteArray, bolt: ByteArray, corner: Point, scale: float) -> Edited:
    """Lays the thin bright lines of `bolt`, and their glow, on the photo in “screen” mode."""
    grey = cv2.cvtColor(bolt, cv2.COLOR_RGB2GRAY)
    lines = cv2.subtract(grey, cv2.add(cv2.medianBlur(grey, 21), 8))
    lines = rescale(np.asarray(lines, np.uint8), scale)
    light = np.zeros(rgb.shape[:2], np.float32)
    light[Box(*corner, lines.shape[1], lines.shape[0]).slices] = lines / 95
    light = (light + 1.6 * blur(light, 9)).clip(0, 1)
    return Edited(_bytes(rgb + (255 - rgb) * light[..., None]), light > 0.06)


def as_post(rgb: ByteArray, words: str) -> Edited:
    """A screenshot of a made-up post that shows the photo."""
    height, width = rgb.shape[:2]
    side, top, ink, grey = 240, 200, "#14171a", "#5b6770"
    page = Image.new("RGB", (width + 2 * side, top + height + 84), "#e9edf0")
    draw = ImageDraw.Draw(page)
    draw.rectangle((side - 40, 0, side + width + 40, page.height), "white")
    page.paste(Image.fromarray(rgb), (side, top))
    draw.ellipse((side, 30, side + 72, 102), "#3b6ea5")
    for place, text, size, colour in (
        ((side + 92, 32), "Made-up account", 30, ink),
        ((side + 92, 70), "An example post  ·  12 min", 24, grey),
        ((side, 132), words, 34, ink),
        ((side, top + height + 26), "214 replies      1,902 shares      5,310 likes", 26, grey),
    ):
        draw.text(place, text, colour, ImageFont.load_default(size))
    return untouched(np.asarray(page))


def _inside(rgb: ByteArray, outline: Outline) -> BoolArray:
    return cv2.fillPoly(np.zeros(rgb.shape[:2], np.uint8), [np.array(outline)], (1,)) > 0


def _bytes(pixels: FloatArray) -> ByteArray:
    return np.asarray(pixels.round().clip(0, 255), np.uint8)

"""Gemini's sparkle: a four-pointed star of translucent white, near the bottom right corner.

White of opacity a takes each channel's distance from white down by the factor 1 - a. In the
logarithm of that distance, the mark is therefore one step of the same height all along its outline
and in every channel, whatever lies under it. A star, a glint or a printed logo is not.
"""

import functools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray

THRESHOLD = 0.6
"""The share of the outline that must show the step."""

# Gemini draws it 48 pixels wide on a megapixel. The range allows for its larger pictures and for
# crops. Widths are shares of the square root of the picture's area.
_WIDTHS = np.geomspace(0.02, 0.075, 10)
_NARROWEST = 14  # pixels
_REACH = 3.6  # from the picture's edges to the mark's far sides, in widths of the mark
_MOST_SKEW = 0.75  # between its distances from the two edges, likewise
_OPACITIES = 0.25, 0.62
_MOST_TINT = 0.2
_ARC_CENTRE, _ARC_RADIUS = 1.27, 1.264  # in half widths
_COARSE, _FINE, _RIM = 16, 32, 4  # the mark's width in the search and in the fit, and room round it
_WORTH_A_FIT = 0.55
_MOST_FITS = 2
_NEAR_WHITE = -math.log(259 - 240)
_PLAIN, _MOST_PLAIN = 0.002, 0.7  # about half a level of grey, and its share of the surroundings


@dataclass(frozen=True)
class Sparkle:
    """Where one may be: its centre and its width, in pixels."""

    x: float
    y: float
    width: float
    score: float = 0.0


def draw(width: int, rim: int = 0) -> FloatArray:
    """How much of each pixel the mark covers: a square, less a circle round each corner."""
    side = width + 2 * rim
    steps = np.abs(np.arange(8 * side) + 0.5 - 4 * side) / (4 * width)
    x, y = np.meshgrid(steps, steps)
    covered = (np.hypot(x - _ARC_CENTRE, y - _ARC_CENTRE) > _ARC_RADIUS) & (np.maximum(x, y) < 1)
    return np.asarray(covered.reshape(side, 8, side, 8).mean(axis=(1, 3)), np.float32)


def best_match(rgb: ByteArray) -> Sparkle | None:
    """What is most like the mark in a photo's corner. It is the mark from `THRESHOLD` on."""
    height, width = rgb.shape[:2]
    widest = min(height, width) / _REACH
    widths = [w for w in _WIDTHS * math.sqrt(height * width) if _NARROWEST <= w <= widest]
    if not widths:
        return None
    # All work is done on the corner, at no more pixels than the fit of the narrowest mark needs.
    side = round(_REACH * widths[-1])
    zoom = min(round(side * _FINE / widths[0]), side) / side
    corner = _resized(rgb[-side:, -side:], round(side * zoom))
    guesses = sorted(_guesses(corner, [w * zoom for w in widths]), key=lambda each: -each.score)
    fits = [_fit(corner, guess) for guess in guesses[:_MOST_FITS] if guess.score >= _WORTH_A_FIT]
    if not (best := max(fits, key=lambda fit: fit.score, default=None)):
        return None
    x, y = width - side + best.x / zoom, height - side + best.y / zoom
    return Sparkle(x, y, best.width / zoom, best.score)


def _guesses(corner: ByteArray, widths: list[float]) -> Iterator[Sparkle]:
    """For each width, the place where the picture's edges run most like the outline."""
    grey = np.asarray(cv2.cvtColor(corner, cv2.COLOR_RGB2GRAY), np.uint8)
    outline = _outline(_COARSE, 0.5)
    for width in widths:
        side, small = round(_REACH * width), round(_REACH * _COARSE)
        window = np.pad(_resized(grey[-side:, -side:], small), _RIM, mode="edge")
        slopes = _slopes(_depth(window))
        directions = slopes / (_length(slopes)[..., None] + 0.02)
        scores = cv2.matchTemplate(directions, outline, cv2.TM_CCORR) / _length(outline).sum()
        rows, columns = np.indices(scores.shape)
        scores[np.abs(rows - columns) > _MOST_SKEW * _COARSE] = 0
        _, score, _, place = cv2.minMaxLoc(scores)
        x, y = (len(grey) - side + (at + _COARSE / 2) * side / small for at in place)
        yield Sparkle(x, y, width, score)


def _fit(corner: ByteArray, guess: Sparkle) -> Sparkle:
    """The guess, moved and sized to where the outline fits best, with the share of it that fits."""
    # A mark of few pixels is blurred by being enlarged. One of many is blurred to match.
    ratio = guess.width / _FINE
    outline = _outline(_FINE, round(max(0.6, 0.55 / ratio), 1))
    if ratio > 1:
        corner = np.asarray(cv2.GaussianBlur(corner, (0, 0), 0.45 * ratio), np.uint8)
    depth = _depth(corner)
    grey = depth.mean(axis=2)

    def agreement(at: Sparkle) -> float:
        slopes = _slopes(_patch(grey, at))
        return float(np.sum(slopes * outline / (_length(slopes)[..., None] + 0.05)))

    best = guess
    for step in guess.width * np.array([0.04, 0.02, 0.02, 0.01]):
        for field, stride in ("x", step), ("y", step), ("width", 2 * step):
            moves = (getattr(best, field) + move for move in (0, -stride, stride))
            best = max((replace(best, **{field: value}) for value in moves), key=agreement)
    share = _fitting_share(_patch(depth, best), outline) if _can_show_through(grey, best) else 0
    return replace(best, score=share)


def _can_show_through(grey: FloatArray, at: Sparkle) -> bool:
    """On a plain ground, an app's grey icon would look the same. Near white, so would a logo."""
    around = _patch(grey, replace(at, width=2 * at.width))
    ground = np.median(around)
    return bool(ground < _NEAR_WHITE and np.mean(np.abs(around - ground) < _PLAIN) <= _MOST_PLAIN)


def _fitting_share(patch: FloatArray, outline: FloatArray) -> float:
    steepness = _length(outline)
    on = steepness > steepness.max() / 3
    expected = outline[on]
    slopes = np.stack([_slopes(channel)[on] for channel in np.moveaxis(patch, 2, 0)])
    steps = np.median((slopes * expected).sum(axis=2) / steepness[on] ** 2, axis=1)
    opacities = 1 - np.exp(-steps)
    if not _OPACITIES[0] <= opacities.mean() <= _OPACITIES[1] or np.ptp(opacities) > _MOST_TINT:
        return 0.0
    misfit = _length(slopes.mean(axis=0) / steps.mean() - expected) / steepness[on]
    return float(np.mean(misfit < 0.5))


@functools.cache
def _outline(width: int, blur: float) -> FloatArray:
    """The slopes of a mark whose step is 1."""
    return _slopes(-np.log2(1 - cv2.GaussianBlur(draw(width, _RIM), (0, 0), blur) / 2))


def _patch(picture: FloatArray, at: Sparkle) -> FloatArray:
    side, ratio = _FINE + 2 * _RIM, at.width / _FINE
    left, top = (centre - 0.5 - ratio * (side - 1) / 2 for centre in (at.x, at.y))
    source = np.array([[ratio, 0, left], [0, ratio, top]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpAffine(picture, source, (side, side), None, flags, cv2.BORDER_REPLICATE)
    return np.asarray(patch, np.float32)


def _depth(pixels: ByteArray) -> FloatArray:
    """Rises by -log(1 - a) under white of opacity a. The 4 keeps noise near white in bounds."""
    return -np.log(259 - pixels.astype(np.float32))


def _slopes(plane: FloatArray) -> FloatArray:
    """Per pixel, to the right and downwards: (height, width, 2)."""
    slopes = [cv2.Sobel(plane, cv2.CV_32F, *way, scale=1 / 8) for way in ((1, 0), (0, 1))]
    return np.asarray(cv2.merge(slopes), np.float32)


def _length(vectors: FloatArray) -> FloatArray:
    return np.hypot(vectors[..., 0], vectors[..., 1])


def _resized(square: ByteArray, side: int) -> ByteArray:
    return np.asarray(cv2.resize(square, (side, side), interpolation=cv2.INTER_AREA), np.uint8)

"""Finds the photos that lie on a drawn page: a screen, a meme's bars, a collage's background.

A white sky or a black night is as flat as a page. What tells a page is that it ends, against
the photo, in a sharp line that runs exactly along a row or a column.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.base.geometry import Box
from splicecore.layout import boxes, sampling

SMALLEST_SIDE = 96
"""Of a panel, in pixels. Anything smaller is an icon."""

_SKETCH_SIDE = 400
_MOST_COLOURS = 8
_LEAST_COLOUR_SHARE = 0.004
_RINGING = np.array([5, 11, 11])  # How far JPEG moves a flat colour's Y, Cr and Cb near text.
_LEAST_SHARE = 0.015  # Of the picture, for a panel.
_STROKE = 5  # In the sketch, text and icons are thinner than this.


@dataclass(frozen=True)
class _Piece:
    box: Box
    straight_sides: int
    """Those that end against the page in a sharp line."""
    ragged_sides: int
    """Those that fade into the page. The rest lie on the picture's border."""


@dataclass(frozen=True, eq=False)
class _Page:
    rgb: ByteArray
    bare: BoolArray
    """Where the page shows, at every `stride`-th pixel."""
    stride: int


def photos_on_page(rgb: ByteArray) -> list[Box]:
    """The photos, or blocks of touching photos, on the page. Empty if there is no page."""
    small, stride = sampling.sketch(rgb, _SKETCH_SIDE)
    readings = (
        _on_flat_page(_Page(rgb, _flat_colours(small), stride)),
        _on_backdrop(_Page(rgb, _smooth(small), stride)),
    )
    best: list[_Piece] = min(filter(None, readings), key=_doubt, default=[])
    return boxes.joined(piece.box for piece in best)


def _doubt(pieces: list[_Piece]) -> tuple[bool, int]:
    """Straight sides count first. Then the tighter wins: the other took in text or a gradient."""
    return any(piece.ragged_sides for piece in pieces), sum(boxes.area(p.box) for p in pieces)


def _on_flat_page(page: _Page) -> list[_Piece]:
    if not page.bare.any():
        return []
    square = np.ones((_STROKE, _STROKE), np.uint8)
    solid = cv2.morphologyEx((~page.bare).astype(np.uint8), cv2.MORPH_OPEN, square)
    pieces = _pieces(page, solid > 0)
    framed = [piece.box for piece in pieces if piece.straight_sides]
    found = boxes.joined(piece.box for piece in pieces)
    # A lit screen in a dark room has straight sides too, but the rest of the scene has none.
    loose = [box for box in found if not any(boxes.shared(box, other) for other in framed)]
    return pieces if sum(map(boxes.area, framed)) > 4 * sum(map(boxes.area, loose)) else []


def _on_backdrop(page: _Page) -> list[_Piece]:
    """On a gradient or a blur. A wall is smooth as well, so here every side must be straight."""
    if max(page.bare[[0, -1]].mean(), page.bare[:, [0, -1]].mean()) < 0.85:
        return []
    pieces = _pieces(page, ~page.bare)
    if not pieces or any(piece.ragged_sides or piece.straight_sides < 2 for piece in pieces):
        return []
    outside = np.ones_like(page.bare)
    for piece in pieces:
        outside[Box(*(value // page.stride for value in piece.box)).slices] = False
    is_backdrop = outside.mean() > 0.2 and page.bare[outside].mean() > 0.85
    return pieces if is_backdrop else []


def _flat_colours(small: ByteArray) -> BoolArray:
    """Where the sketch shows a colour that fills an area exactly, as only drawing does."""
    coded = cv2.cvtColor(small, cv2.COLOR_RGB2YCrCb)
    spread = cv2.morphologyEx(sampling.grey(small), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    level = coded[spread == 0][::4]
    codes = level.astype(np.int32) @ np.array([1 << 16, 1 << 8, 1], np.int32)
    _, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
    colours = level[firsts]
    bare = np.zeros(small.shape[:2], bool)
    for index in np.argsort(-counts)[:_MOST_COLOURS]:
        if 4 * counts[index] < _LEAST_COLOUR_SHARE * bare.size:
            break
        distances = np.abs(colours.astype(np.int16) - colours[index]).max(axis=1)
        # A band of a smooth sky is flat too, but it lies among bands of nearly its colour.
        if counts[distances <= 1].sum() > 2 * counts[(distances > 1) & (distances <= 4)].sum():
            low, high = (tuple((colours[index] + way * _RINGING).tolist()) for way in (-1, 1))
            bare |= cv2.inRange(coded, low, high) > 0
    return bare


def _smooth(small: ByteArray) -> BoolArray:
    levels = sampling.grey(small)
    return np.asarray(cv2.absdiff(levels, cv2.blur(levels, (3, 3))) <= 1)


def _pieces(page: _Page, content: BoolArray) -> list[_Piece]:
    """The connected parts of `content` that are large enough for a photo, with exact sides."""
    outlines, _ = cv2.findContours(
        content.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    extents = (Box(*cv2.boundingRect(outline)) for outline in outlines)
    large = [
        box
        for box in extents
        if boxes.area(box) >= _LEAST_SHARE * content.size
        and min(box.width, box.height) * page.stride >= SMALLEST_SIDE / 2
    ]
    pieces = [
        _fitted(page, Box(*(value * page.stride for value in box))) for box in boxes.joined(large)
    ]
    largest = max((boxes.area(piece.box) for piece in pieces), default=0)
    return [
        piece
        for piece in pieces
        if min(piece.box[2:]) >= SMALLEST_SIDE and boxes.area(piece.box) >= largest / 8
    ]


def _fitted(page: _Page, rough: Box) -> _Piece:
    """Moves each side to the photo's edge. A longer side can show an edge that a short one hid."""
    height, width = page.rgb.shape[:2]
    borders, sides = (0, 0, width, height), list(boxes.corners(rough))
    straight = [False] * 4
    for _ in range(2):
        before = sides.copy()
        for side in range(4):
            if abs(sides[side] - borders[side]) < page.stride:
                sides[side] = borders[side]
            elif not straight[side]:
                sides[side], straight[side] = _edge(page, boxes.between(*sides), side)
        if sides == before:
            break
    inner = sum(side != border for side, border in zip(sides, borders, strict=True))
    return _Piece(boxes.between(*sides), sum(straight), inner - sum(straight))


def _edge(page: _Page, box: Box, side: int) -> tuple[int, bool]:
    """Where a side (left, top, right, bottom: 0 to 3) really lies, and whether it is straight."""
    columns, backwards = side % 2 == 0, side >= 2
    height, width = page.rgb.shape[:2]
    strip = box._replace(left=0, width=width) if columns else box._replace(top=0, height=height)
    levels = sampling.lines(page.rgb, strip, columns)
    reduced = page.bare[Box(*(value // page.stride for value in strip)).slices]
    shares = reduced.mean(axis=0 if columns else 1)
    bare = shares[np.minimum(np.arange(len(levels)) // page.stride, len(shares) - 1)]
    start = boxes.corners(box)[side]
    if backwards:
        levels, bare, start = levels[::-1], bare[::-1], len(levels) - start
    inwards = (box.width if columns else box.height) // 6
    found, straight = _first_line(levels[: start + inwards + 1], bare.tolist(), start, page.stride)
    return len(levels) - found if backwards else found, straight


def _first_line(levels: ByteArray, bare: list[float], start: int, stride: int) -> tuple[int, bool]:
    """The photo's first line, in lines that run from the page into it at about `start`."""
    steps = sampling.steps(levels).astype(np.int16)
    calm = np.maximum(steps[1:-2], steps[:-3])
    sharp = np.pad((steps[3:] > 2 * calm + 3).mean(axis=1), (3, 0))
    strength = np.minimum(steps, 40).mean(axis=1)
    edges = [
        line
        for line in np.flatnonzero(sharp > 0.5).tolist()
        if max(bare[max(line - 2 * stride - 4, 0) : line]) > 0.7
        and strength[line] == strength[line - 1 : line + 2].max()
    ]
    if close := [line for line in edges if abs(line - start) <= 2 * stride]:
        return close[-1], True  # Any before it belong to a frame.
    # The edge lies further in if lettering is stuck to the photo.
    if inner := [line for line in edges if line > start]:
        return inner[0], True
    # It lies further out, though not past a blank line, if part of the photo passed for page.
    blank = np.flatnonzero(np.ptp(levels[:start], axis=1) <= 1)
    nearest = int(blank[-1]) + 1 if len(blank) else 0
    if edges and edges[-1] >= nearest:
        return edges[-1], True
    return (nearest if start - nearest < len(levels) - start else start), False

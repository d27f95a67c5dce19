"""Tells a picture from the border, the bars or the page round it."""

from collections.abc import Sequence

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.grids import blur
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.layout.panels import find_panels
from splicecore.matching import warping

_FLAT = 12  # Grey levels by which a border's pixels may stray.
_DIFFERENT = 15
_FEWEST_POINTS = 3
_RIM = 3  # Pixels of the overlap. Resizing and compression smear a picture's edge.
_ROUNDING = 0.04  # Of the longer side.


def panels_of(photo: Photo) -> tuple[Box, ...]:
    return find_panels(photo.rgb)


def possible_pictures(photo: Photo, points: FloatArray) -> list[Box]:
    """From the outside in: within a border, the panels that hold `points`, within their border."""
    rgb, panels = photo.rgb, photo.derived(panels_of)
    held = boxes.around(
        [p for p in panels if lie_in([p], points).sum() >= _FEWEST_POINTS] or panels
    )
    return [without_border(rgb, warping.whole(rgb)), held, without_border(rgb, held)]


def inner_part(box: Box, matrix: FloatArray, size: warping.Size) -> BoolArray:
    """Where a picture lies in the overlap, less its rim and the corners that pages round off."""
    corner = round(_ROUNDING * max(box.width, box.height))
    tall = Box(box.left + corner, box.top, max(box.width - 2 * corner, 1), box.height)
    wide = Box(box.left, box.top + corner, box.width, max(box.height - 2 * corner, 1))
    return without_rim(warping.covered(tall, matrix, size) | warping.covered(wide, matrix, size))


def without_rim(mask: BoolArray, rim: int = _RIM) -> BoolArray:
    square = np.ones((2 * rim + 1, 2 * rim + 1), np.uint8)
    return cv2.erode(mask.astype(np.uint8), square, borderValue=(0,)) > 0


def is_foreign(one: FloatArray, other: FloatArray, picture: BoolArray, inside: BoolArray) -> bool:
    """Whether only one of two aligned copies has what lies round `picture`.

    A plain sky looks like a border too, but the other copy has it as well.
    """
    around, differs = inside & ~picture, np.abs(one - other).max(axis=-1) > _DIFFERENT

    def share(marked: BoolArray, among: BoolArray) -> float:
        return float(marked[among].sum() / max(among.sum(), 1))

    if share(differs, around) > 0.3:
        return True
    # A border cuts off whatever goes on in the other copy. An edit lies on both sides of the line.
    away = cv2.distanceTransform((~picture).astype(np.uint8), cv2.DIST_C, 3)
    just_outside = around & (away > _RIM) & (away <= 3 * _RIM)
    just_inside = inside & picture & ~without_rim(picture, 2 * _RIM)
    if share(differs, just_outside) > share(differs, just_inside) + 0.03:
        return True
    # Two pages may be equally white, with other text on them.
    greens = one[..., 1], other[..., 1]
    inked, also_inked = (np.abs(green - blur(green, 3)) > _DIFFERENT for green in greens)
    page = around & (away > 3 * _RIM)
    return min(share(differs, page & inked), share(differs, page & also_inked)) > 0.5


def without_border(rgb: ByteArray, box: Box) -> Box:
    """`box` less the lines of one colour along each of its sides."""
    part = rgb[box.slices]
    rows = part[:, :: max(box.width // 64, 1), 1]
    columns = part[:: max(box.height // 64, 1), :, 1].T
    top, bottom, left, right = map(_plain_lines, (rows, rows[::-1], columns, columns[::-1]))
    width, height = box.width - left - right, box.height - top - bottom
    if width < box.width / 4 or height < box.height / 4:
        return box
    return Box(box.left + left, box.top + top, width, height)


def _plain_lines(lines: ByteArray) -> int:
    """How many of the first lines have the colour that the very first one has."""
    strays = np.abs(lines - np.median(lines[0])) > _FLAT
    return int(np.argmax(strays.mean(axis=1) > 0.1))


def lie_in(areas: Sequence[Box], points: FloatArray) -> BoolArray:
    """Whether each point (n, 2) lies in one of the boxes."""
    limits = np.reshape(areas, (-1, 1, 4))
    offsets = points - limits[..., :2]
    return np.asarray(((offsets >= 0) & (offsets < limits[..., 2:])).all(axis=2).any(axis=0))

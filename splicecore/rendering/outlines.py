"""Draws a map's regions on a picture: outlines, numbers, and the lines that join twins."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray, IntArray
from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.rendering import lettering

Colour = tuple[int, int, int]

_WHITE: Colour = 255, 255, 255
_SIDES = np.array([(0, -1), (0, 1), (-1, 0), (1, 0)])
_PLACES_TRIED = 24
_MOST_NUMBERS = 20  # A low threshold marks hundreds of specks, whose numbers would hide the map.


def outlined(
    view: ByteArray,
    to_view: FloatArray,
    score_map: ScoreMap,
    regions: Sequence[Region],
    unit: float,
    twin_colours: Mapping[Region, Colour] | None = None,
    threshold: float | None = None,
) -> Image.Image:
    """`view` with all that passes the threshold outlined, and `regions` numbered.

    `to_view` takes the photo's pixels to those of `view`, and `unit` is the height of the text.
    Twins take their colour and are joined by a line; the rest is white.
    Every line is edged with black, so that it shows on any scene.
    """
    threshold = score_map.scale.threshold if threshold is None else threshold
    colours = twin_colours or {}
    lines = {
        colour: _contours(marked, score_map, to_view)
        for colour, marked in _by_colour(score_map, threshold, colours).items()
    }
    for twin, colour in colours.items():
        ends = np.array([_centre(twin.box), _centre(twin.source or twin.box)])
        lines[colour].append(_in_view(ends, to_view))
    pixels = view.copy()
    for colour, paths in lines.items():
        cv2.polylines(pixels, paths, True, (0, 0, 0), round(unit / 3.6), cv2.LINE_AA)
        cv2.polylines(pixels, paths, True, colour, round(unit / 7), cv2.LINE_AA)

    picture = Image.fromarray(pixels)
    draw = ImageDraw.Draw(picture)
    for twin, colour in colours.items():
        end = _in_view(np.array([_centre(twin.box)]), to_view)[0]
        draw.circle(end.tolist(), unit / 4, colour, "black", 2)
    radius, numbered = 0.75 * unit, regions[:_MOST_NUMBERS]
    places = _number_places(picture.size, to_view, score_map, numbered, threshold, round(radius))
    for region, (x, y) in zip(numbered, places, strict=True):
        badge = x - radius, y - radius, x + radius, y + radius
        if region in colours:  # Square, so that twins differ from the rest without colour too.
            draw.rectangle(badge, colours[region], "black", 2)
        else:
            draw.ellipse(badge, _WHITE, "black", 2)
        lettering.write(picture, (x, y), str(region.number), unit, anchor="mm")
    return picture


def _number_places(
    size: tuple[int, int],
    to_view: FloatArray,
    score_map: ScoreMap,
    regions: Sequence[Region],
    threshold: float,
    radius: int,
) -> list[tuple[int, int]]:
    """Beside each region's own outline: the highest place that hides no region or number.

    Where it can, a number keeps away from other regions, for which it could be taken.
    """
    labels, _ = ndimage.label(score_map.grid > threshold, np.ones((3, 3)))
    marked = np.zeros(size[::-1], np.uint8)
    cv2.fillPoly(marked, _contours(labels > 0, score_map, to_view), 1)
    taken = marked.copy()

    places = []
    for region in regions:
        own = _contours(_squares_of(region, labels, score_map), score_map, to_view)
        others = np.asarray(cv2.fillPoly(marked.copy(), own, 0), np.uint8)
        line = max(own, key=len)
        beside = line[:: len(line) // _PLACES_TRIED + 1, None] + _SIDES * round(1.2 * radius)
        tried = beside.reshape(-1, 2).clip(radius, np.subtract(size, radius + 1)).tolist()
        *_, y, x = min(
            (_around(taken, x, y, radius).sum(), _around(others, x, y, 2 * radius).any(), y, x)
            for x, y in tried
        )
        _around(taken, x, y, radius)[:] = 1
        places.append((x, y))
    return places


def _around(plane: ByteArray, x: int, y: int, reach: int) -> ByteArray:
    return plane[max(y - reach, 0) : y + reach, max(x - reach, 0) : x + reach]


def without_regions(score_map: ScoreMap, regions: Sequence[Region]) -> ScoreMap:
    """The map with these of its regions lowered to the threshold, so that none is outlined."""
    grid, threshold = score_map.grid.copy(), score_map.scale.threshold
    labels, _ = ndimage.label(grid > threshold, np.ones((3, 3)))
    for region in regions:
        grid[_squares_of(region, labels, score_map)] = threshold
    return replace(score_map, grid=grid)


def top_point(score_map: ScoreMap, region: Region, threshold: float) -> tuple[int, int]:
    """A point on the top of the outline. The corner of the box may be nearer to another region."""
    top_row = score_map.scores(region.box._replace(height=1))[0]
    return region.box.left + int(np.argmax(top_row > threshold)), region.box.top


def _by_colour(
    score_map: ScoreMap, threshold: float, colours: Mapping[Region, Colour]
) -> dict[Colour, BoolArray]:
    """The marked squares of the grid."""
    labels, _ = ndimage.label(score_map.grid > threshold, np.ones((3, 3)))
    parts = {colour: np.zeros(labels.shape, bool) for colour in (_WHITE, *colours.values())}
    parts[_WHITE] |= labels > 0
    for twin, colour in colours.items():
        own = _squares_of(twin, labels, score_map)
        parts[colour] |= own
        parts[_WHITE] &= ~own
    return parts


def _squares_of(region: Region, labels: IntArray, score_map: ScoreMap) -> BoolArray:
    """The connected part that spans the region's box."""
    spans = [(x.start, y.start, x.stop, y.stop) for y, x in ndimage.find_objects(labels)]
    span = np.add(boxes.corners(region.box), score_map.overhang[::-1] * 2) / score_map.step
    return np.asarray(labels == 1 + np.abs(spans - span).sum(axis=1).argmin())


def _contours(marked: BoolArray, score_map: ScoreMap, to_view: FloatArray) -> list[IntArray]:
    """Traced at about the view's resolution, which rounds off the corners of the squares."""
    fineness = max(round(score_map.step * warping.zoom_of(to_view)), 1)
    fine = cv2.resize(marked.astype(np.uint8) * 255, None, fx=fineness, fy=fineness) > 120
    contours, _ = cv2.findContours(fine.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    origin = np.add(score_map.overhang[::-1], 0.5)
    return [
        _in_view((contour[:, 0] + 0.5) * score_map.step / fineness - origin, to_view)
        for contour in contours
    ]


def _centre(box: Box) -> tuple[float, float]:
    return box.left + box.width / 2, box.top + box.height / 2


def _in_view(points: FloatArray, to_view: FloatArray) -> IntArray:
    return warping.moved(points, to_view).round().astype(np.int32)

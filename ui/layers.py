"""The layers that the browser stacks into a picture. Their size does not grow with the photo's.

Pictures travel as data URIs inside the visitor's own connection, so no address serves them.
"""

import base64
import io
from typing import NamedTuple

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.checking.finding import Finding
from splicecore.copies.comparison import hatch
from splicecore.imaging.encoding import encode
from splicecore.imaging.photo import Photo
from splicecore.matching import warping
from splicecore.rendering import heatmaps
from splicecore.rendering.outlines import top_point

PHOTO_SIDE = 1600
MAP_SIDE = 800
MAX_JPEG_BYTES = 500_000
MAX_OUTLINES = 200
MAX_POINTS = 8000
MAX_NUMBERS = 9
MAX_TRUE_PIXELS = 850_000  # The largest frame holds fewer, so from 1× up all in view are true.

Number = tuple[int, int, int]
"""A region's number, and the x and y of a point on the top of its outline."""


class Twins(NamedTuple):
    """Regions that show the same thing."""

    colour: str
    outline: str
    links: str
    """An SVG path from the middle of each to the middle of its twin."""
    numbers: list[Number]


def photo_layer(photo: Photo) -> str:
    return jpeg_uri(heatmaps.preview(photo, PHOTO_SIDE))


def reduced_part(photo: Photo, box: Box, longest_side: int) -> ByteArray:
    return heatmaps.preview(Photo(photo.rgb[box.slices], photo.sha256, "PNG"), longest_side)


def part_layer(
    photo: Photo,
    box: Box,
    most_true_pixels: int = MAX_TRUE_PIXELS,
    compared: tuple[Box, FloatArray] | None = None,
) -> tuple[str, bool]:
    """A part of the photo, and whether it is true: the file's own pixels, not reduced or coded.

    `compared` is a box of another copy, and the matrix from there to here. The rest is hatched.
    """
    is_true = box.width * box.height <= most_true_pixels
    rgb = photo.rgb[box.slices] if is_true else reduced_part(photo, box, PHOTO_SIDE)
    if compared:
        (shown, matrix), size = compared, (rgb.shape[1], rgb.shape[0])
        rgb = hatch(rgb, ~warping.covered(shown, warping.framing(box, size) @ matrix, size))
    return _png_uri(encode(rgb, "PNG", compress_level=3)) if is_true else jpeg_uri(rgb), is_true


def heat_layer(score_map: ScoreMap) -> str:
    file = io.BytesIO()
    heatmaps.heat_picture(score_map.preview(MAP_SIDE), score_map.scale).save(file, "PNG")
    return _png_uri(file.getvalue())


def jpeg_uri(rgb: ByteArray) -> str:
    """A JPEG of the highest quality that fits `MAX_JPEG_BYTES`."""
    for quality in (85, 70, 50, 30, 10):
        data = heatmaps.jpeg(rgb, quality)
        if len(data) <= MAX_JPEG_BYTES:
            break
    return heatmaps.jpeg_uri(data)


def _png_uri(file: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(file).decode()}"


def outline(marked: BoolArray, shape: tuple[int, int], corner: tuple[int, int] = (0, 0)) -> str:
    """An SVG path round the largest parts of `marked`, stretched over `shape` from `corner`."""
    contours, _ = cv2.findContours(marked.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    largest = sorted(contours, key=cv2.contourArea, reverse=True)[:MAX_OUTLINES]
    tolerance = 1
    while sum(map(len, largest)) > MAX_POINTS:
        largest = [cv2.approxPolyDP(contour, tolerance, closed=True) for contour in largest]
        tolerance += 1
    stretch = np.divide(shape, marked.shape)[::-1]
    path = []
    for contour in largest:
        points = (contour[:, 0] + 0.5) * stretch + corner
        path.append("M" + "L".join(f"{x:.0f},{y:.0f}" for x, y in points.tolist()) + "Z")
    return "".join(path)


def map_outline(score_map: ScoreMap, threshold: float | None = None) -> str:
    threshold = score_map.scale.threshold if threshold is None else threshold
    return outline(score_map.preview(MAP_SIDE) > threshold, score_map.shape)


def box_outline(box: Box) -> str:
    return f"M{box.left},{box.top}h{box.width}v{box.height}h{-box.width}Z"


def regions_outline(score_map: ScoreMap, regions: tuple[Region, ...]) -> str:
    return "".join(_region_outline(score_map, region) for region in regions)


def twins(score_map: ScoreMap, groups: tuple[tuple[Region, ...], ...]) -> list[Twins]:
    colours = heatmaps.twin_colours(groups)
    return [
        Twins(
            f"rgb{colours[group[0]]}",
            regions_outline(score_map, group),
            _links(group),
            numbers(score_map, group),
        )
        for group in groups
    ]


def _region_outline(score_map: ScoreMap, region: Region) -> str:
    """Round this region alone, without the parts of others that reach into its box."""
    box = region.box
    every = min(max(max(score_map.shape) // MAP_SIDE, 1), score_map.step)
    marked = score_map.scores(box, every) > score_map.scale.threshold
    _, labels, stats, _ = cv2.connectedComponentsWithStats(marked.astype(np.uint8))
    spans = stats[1:, cv2.CC_STAT_WIDTH] + stats[1:, cv2.CC_STAT_HEIGHT]
    return outline(labels == 1 + spans.argmax(), (box.height, box.width), (box.left, box.top))


def _links(group: tuple[Region, ...]) -> str:
    pairs = {tuple(sorted((twin.box, twin.source))) for twin in group if twin.source}
    return "".join(
        "M" + "L".join(f"{box.left + box.width // 2},{box.top + box.height // 2}" for box in pair)
        for pair in sorted(pairs)
    )


def numbers(score_map: ScoreMap, regions: tuple[Region, ...]) -> list[Number]:
    return [
        (region.number, *top_point(score_map, region, score_map.scale.threshold))
        for region in regions
        if region.number <= MAX_NUMBERS
    ]


def numbers_of(finding: Finding) -> list[Number]:
    return numbers(finding.map, finding.regions) if finding.map else []


def unassessed_share(score_map: ScoreMap, box: Box) -> float:
    return float(np.isnan(score_map.scores(box, every=score_map.step)).mean())

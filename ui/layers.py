"""The layers that the browser stacks into a picture. Their size does not grow with the photo's.

Pictures travel as data URIs inside the visitor's own connection, so no address serves them.
"""

import base64

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.imaging.encoding import encode
from splicecore.imaging.photo import Photo
from splicecore.reporting import overlay

PHOTO_SIDE = 1600
MAP_SIDE = 800
MAX_JPEG_BYTES = 500_000
MAX_OUTLINES = 200
MAX_POINTS = 8000
MAX_NUMBERS = 9


def photo_layer(photo: Photo) -> str:
    return jpeg_uri(overlay.preview(photo, PHOTO_SIDE))


def heat_layer(score_map: ScoreMap) -> str:
    return jpeg_uri(overlay.colourise(score_map.preview(MAP_SIDE), score_map.scale))


def jpeg_uri(rgb: ByteArray) -> str:
    """A JPEG of the highest quality that fits `MAX_JPEG_BYTES`."""
    for quality in (85, 70, 50, 30, 10):
        data = overlay.jpeg(rgb, quality)
        if len(data) <= MAX_JPEG_BYTES:
            break
    return overlay.jpeg_uri(data)


def png_uri(rgb: ByteArray) -> str:
    data = encode(rgb, "PNG", compress_level=3)
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"


def outline(marked: BoolArray, shape: tuple[int, int]) -> str:
    """An SVG path round the largest parts of `marked`, stretched over a photo of `shape`."""
    contours, _ = cv2.findContours(marked.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    largest = sorted(contours, key=cv2.contourArea, reverse=True)[:MAX_OUTLINES]
    tolerance = 1
    while sum(map(len, largest)) > MAX_POINTS:
        largest = [cv2.approxPolyDP(contour, tolerance, closed=True) for contour in largest]
        tolerance += 1
    stretch = np.divide(shape, marked.shape)[::-1]
    path = []
    for contour in largest:
        points = (contour[:, 0] + 0.5) * stretch
        path.append("M" + "L".join(f"{x:.0f},{y:.0f}" for x, y in points.tolist()) + "Z")
    return "".join(path)


def map_outline(score_map: ScoreMap, threshold: float | None = None) -> str:
    threshold = score_map.scale.threshold if threshold is None else threshold
    return outline(score_map.preview(MAP_SIDE) > threshold, score_map.shape)


def box_outline(box: Box) -> str:
    return f"M{box.left},{box.top}h{box.width}v{box.height}h{-box.width}Z"


def numbers(score_map: ScoreMap, regions: tuple[Region, ...]) -> list[tuple[int, int, int]]:
    """Each region's number, and the x and y of a point on the top of its outline."""
    placed = []
    for region in regions[:MAX_NUMBERS]:
        top_row = score_map.scores(region.box._replace(height=1))[0]
        along = int(np.argmax(top_row > score_map.scale.threshold))
        placed.append((region.number, region.box.left + along, region.box.top))
    return placed


def unassessed_share(score_map: ScoreMap, box: Box) -> float:
    return float(np.isnan(score_map.scores(box, every=score_map.step)).mean())

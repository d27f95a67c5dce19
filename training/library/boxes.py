"""The boxes that people draw on a photo: round its objects, its sky and its subject."""

import csv
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from splicecore.base.geometry import Box, clip_box
from splicecore.imaging.photo import Photo

Sides = Sequence[float]
"""Left, top, right and bottom, as shares of the photo's sides."""

_MOST_OBJECTS = 4
_SKY_ROWS = 40
_SKY_DEPTHS = 0.1, 0.7


@cache
def coco_boxes() -> dict[str, list[list[float]]]:
    """The sides of each photo's objects, by the photo's name in the list."""
    boxes: dict[str, list[list[float]]] = {}
    with Path(__file__).with_name("coco_boxes.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            sides = [float(row[side]) for side in ("left", "top", "right", "bottom")]
            boxes.setdefault(row["name"], []).append(sides)
    return boxes


def usual_boxes(photo: Photo, objects: Sequence[Sides] = ()) -> list[tuple[str, Box]]:
    """Each with its kind: "object", "middle" if no object is known, "top third" and "sky"."""
    drawn = [("object", sides) for sides in objects[:_MOST_OBJECTS]]
    drawn = [*(drawn or [("middle", (0.25, 0.25, 0.75, 0.75))]), ("top third", (0, 0, 1, 1 / 3))]
    if _SKY_DEPTHS[0] <= (depth := _sky_depth(photo)) <= _SKY_DEPTHS[1]:
        drawn.append(("sky", (0, 0, 1, depth)))
    return [(kind, _in_pixels(sides, photo.width, photo.height)) for kind, sides in drawn]


def _in_pixels(sides: Sides, width: int, height: int) -> Box:
    left, top, right, bottom = sides
    box = left * width, top * height, (right - left) * width, (bottom - top) * height
    return clip_box(box, width, height)


def _sky_depth(photo: Photo) -> float:
    """How far down from the top the rows are mostly bright, and blue or grey."""
    small = cv2.resize(photo.rgb, (_SKY_ROWS, _SKY_ROWS), interpolation=cv2.INTER_AREA).astype(int)
    is_sky = (small[..., 2] > 130) & (small[..., 2] >= small[..., :2].max(axis=2) - 2)
    return float(np.cumprod(is_sky.mean(axis=1) > 0.6).mean())

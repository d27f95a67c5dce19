"""Seeded pictures with corners to match, and copies of them."""

from functools import cache

import cv2
import numpy as np

from splicecore.base.geometry import Box
from splicecore.imaging.encoding import encode
from splicecore.synthesis.composites import rescale
from tests.synthetic import scene, shoot

EDIT = Box(400, 90, 110, 90)


@cache
def street(seed=0):
    """640×480, with shapes of all sizes on a smooth scene. Copy it before changing it."""
    rng, rgb = np.random.default_rng(seed), scene(seed, (480, 640))
    shapes = rgb.copy()
    for _ in range(150):
        outline = rng.uniform(0, (640, 480)) + rng.normal(0, rng.uniform(5, 25), (4, 2))
        colour = rng.uniform(30, 220) + rng.normal(0, 20, 3)
        cv2.fillPoly(shapes, [outline.astype(np.int32)], colour.tolist())
    return shoot(cv2.GaussianBlur(0.7 * shapes + 0.3 * rgb, (0, 0), 0.8), seed)


def edited(seed=0):
    """`street` with a piece of another picture in the box `EDIT`, at the top right."""
    rgb = street(seed).copy()
    rgb[EDIT.slices] = 255 - street(seed + 100)[EDIT.slices]
    return rgb


def reposted(rgb):
    """A JPEG file that lacks 40 px on the left and 30 at the bottom, at 70% of the size."""
    return encode(rescale(rgb[:-30, 40:], 0.7), "JPEG", quality=70)


def second_shot(seed=0):
    """`street` from a step aside: things shift by their distance."""
    y, x = np.indices((480, 640), np.float32)
    nearness = cv2.resize(np.random.default_rng(seed).random((4, 5), np.float32), (640, 480))
    return cv2.remap(street(seed), x + 10 * nearness, y, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT)

"""Finds the logos in a photo's corners: regular shapes of one colour, with a sharp outline.

A piece of another photo has shading and grain, so it is never taken for one.
"""

from itertools import product

import cv2
import numpy as np
from cv2.typing import MatLike

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.base.geometry import Box, clip_box
from splicecore.layout import boxes

_CORNER = 0.33  # Of each side.
_SMALLEST = 0.035  # Of the shorter side.
_RIM = 5


def find_logos(rgb: ByteArray) -> list[Box]:
    """A box round each logo, in a photo that is reduced to some 800 pixels."""
    height, width = rgb.shape[:2]
    across, down = round(_CORNER * width), round(_CORNER * height)
    smallest = max(_SMALLEST * min(height, width), 10)
    return [
        boxes.moved(logo, left, top)
        for left, top in product((0, width - across), (0, height - down))
        for logo in _in_corner(rgb[Box(left, top, across, down).slices], smallest)
    ]


def _in_corner(rgb: ByteArray, smallest: float) -> list[Box]:
    spread = cv2.morphologyEx(rgb, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    even = cv2.inRange(spread, (0, 0, 0), (24, 24, 24))
    vivid = cv2.inRange(cv2.cvtColor(rgb, cv2.COLOR_RGB2HSV), (0, 160, 110), (180, 255, 255))
    outlines = [
        outline
        for marked in (even, vivid)
        for outline in cv2.findContours(marked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        if len(outline) > 3
    ]
    found, corner = [], Box(0, 0, rgb.shape[1], rgb.shape[0])
    for outline in outlines:
        box = Box(*cv2.boundingRect(outline))
        if min(box.width, box.height) < smallest:
            continue
        if boxes.shared(boxes.grown(box, 1), corner) != boxes.grown(box, 1):
            continue
        room = clip_box(boxes.grown(box, _RIM), corner.width, corner.height)
        shape = np.zeros((room.height, room.width), np.uint8)
        cv2.fillConvexPoly(shape, cv2.convexHull(outline) - np.array(room[:2], np.int32), 1)
        if _is_regular(outline) and _is_drawn(rgb[room.slices], shape, even[room.slices] > 0):
            found.append(room)
    return found


def _is_regular(outline: MatLike) -> bool:
    """Whether it is its own mirror image, as a plate, a disc, a shield or a star is.

    Letters that reach a plate's edge notch it, so a shape that nearly fills its hull is the hull.
    """
    left, top, width, height = cv2.boundingRect(outline)
    hull = cv2.convexHull(outline)
    drawn = hull if cv2.contourArea(outline) > 0.6 * cv2.contourArea(hull) else outline
    shape = np.zeros((height, width), np.uint8)
    cv2.drawContours(shape, [drawn], 0, 1, cv2.FILLED, offset=(-left, -top))
    return bool((shape & shape[:, ::-1]).sum() > 0.95 * shape.sum())


def _is_drawn(rgb: ByteArray, shape: ByteArray, even: BoolArray) -> bool:
    inside = rgb[(shape > 0) & even]
    if len(inside) < 0.15 * shape.sum():
        return False
    colour = np.median(inside, axis=0)
    distance = np.abs(rgb - colour).max(axis=2)
    near, far = (cv2.dilate(shape, np.ones((size, size), np.uint8)) for size in (7, 9))
    unevenness = np.median(distance[(shape > 0) & even])
    if (distance[far > near] > 30).mean() < 0.8:
        return False
    if np.ptp(colour) > 90:
        return bool(unevenness <= 9)  # A vivid plate may let a little of the scene through.
    # A burnt-out window is flat too, but it has no mark on it.
    return bool(unevenness <= 1 and (distance[shape > 0] > 120).mean() > 0.06)

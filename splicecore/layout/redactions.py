"""Locates the parts of a photo that were blurred, pixelated or blacked out for all to see.

A rule cannot tell a blurred face from a cheek or a soft background, so a small network does.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np
from scipy import ndimage

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box, clip_box
from splicecore.base.paths import MODELS
from splicecore.layout import boxes, sampling
from splicecore.layout.page import SMALLEST_SIDE
from splicecore.runtime.networks import load_network

NETWORK = "redactions"
INPUTS = {"pixels": ["red", "green", "blue"]}
STEP = 8
"""The network gives the log odds for each square of this many pixels."""
WORKING_SIDE = 800

_SURE = 4.5  # Log odds, over 2×2 squares. About 3 in 1,000 photos of the calibration role pass.
_LARGEST = 0.4  # Of the photo. More is a background, or would leave too little to check.
_LONGEST = 0.95  # Of a side. What runs from end to end is a bar or a blurred margin.


def redactions_on(rgb: ByteArray, panels: Iterable[Box]) -> tuple[Box, ...]:
    """Those of each panel in turn, in the picture's pixels."""
    return tuple(
        boxes.moved(box, panel.left, panel.top)
        for panel in panels
        for box in find_redactions(rgb[panel.slices])
    )


def find_redactions(rgb: ByteArray) -> list[Box]:
    """A box round each, largest first, in one photo of upright uint8 (height, width, 3)."""
    height, width = rgb.shape[:2]
    found = boxes.joined(box for box, odds in suspects(rgb) if odds > _SURE)
    if sum(map(boxes.area, found)) > _LARGEST * width * height:
        return []
    return sorted(found, key=boxes.area, reverse=True)


def suspects(rgb: ByteArray, folder: Path = MODELS) -> Iterator[tuple[Box, float]]:
    """Each area that may be one, with its log odds. A large one shows at half the size."""
    height, width = rgb.shape[:2]
    network, small = load_network(NETWORK, INPUTS, folder=folder), rgb
    for side in WORKING_SIDE, min(WORKING_SIDE, max(height, width)) // 2:
        small = sampling.reduced(small, side)
        if min(small.shape[:2]) < SMALLEST_SIDE:
            return
        whole = small[: len(small) // STEP * STEP, : small.shape[1] // STEP * STEP]
        logits = network(pixels=whole.transpose(2, 0, 1)[None].astype(np.float32))[0, 0]
        zoom = STEP * width / small.shape[1]
        for area, odds in _areas(logits):
            box = clip_box([zoom * value for value in area], width, height)
            if max(box.width / width, box.height / height) < _LONGEST:
                yield box, odds


def _areas(logits: FloatArray) -> Iterator[tuple[Box, float]]:
    labels, _ = ndimage.label(logits > 0)
    steady = cv2.blur(logits, (2, 2))
    for label, (rows, cols) in enumerate(ndimage.find_objects(labels), start=1):
        odds = steady[rows, cols][labels[rows, cols] == label].max()
        yield boxes.between(cols.start, rows.start, cols.stop, rows.stop), float(odds)

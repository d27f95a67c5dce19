"""Locates the logos and lettering that were laid over a photo."""

from collections.abc import Iterable

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box, clip_box
from splicecore.layout import boxes
from splicecore.layout.lettering import find_lettering
from splicecore.layout.logos import find_logos
from splicecore.layout.page import SMALLEST_SIDE

_WORKING_SIDE = 800
_MOST_COVERED = 0.5  # With more left out, "nothing found" would mislead, so all is checked.


def overlays_on(rgb: ByteArray, panels: Iterable[Box]) -> tuple[Box, ...]:
    """Those of each panel in turn."""
    return tuple(box for panel in panels for box in find_overlays(rgb, panel))


def find_overlays(rgb: ByteArray, panel: Box) -> tuple[Box, ...]:
    """A box round each logo and each block of lettering on one panel, in the picture's pixels.

    Args:
        rgb: The whole picture's upright pixels, uint8 (height, width, 3).
        panel: Where the photo lies in it.
    """
    shrink = max(max(panel.width, panel.height) / _WORKING_SIDE, 1)
    size = round(panel.width / shrink), round(panel.height / shrink)
    if min(size) < SMALLEST_SIDE:
        return ()
    small = np.asarray(cv2.resize(rgb[panel.slices], size), np.uint8)
    drawn = boxes.joined([*find_logos(small), *find_lettering(small)])
    if sum(map(boxes.area, drawn)) > _MOST_COVERED * size[0] * size[1]:
        return ()
    found = (clip_box([value * shrink for value in box], *panel[2:]) for box in drawn)
    placed = (boxes.moved(box, panel.left, panel.top) for box in found)
    return tuple(sorted(placed, key=lambda box: (box.top, box.left)))

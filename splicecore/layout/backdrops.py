"""Recognises a photo on a blurred backdrop by the region that the check marked.

Compression can wipe out the faint edge between a photo and a blurred copy of itself. The photo is
then not located, and the check marks all of it as pasted onto the backdrop.
"""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region
from splicecore.layout import boxes

_LEAST_TALLNESS = 1.6
_LEAST_WIDTH, _LEAST_FILL, _MOST_OFF_CENTRE = 0.6, 0.88, 0.04
_LEAST_SMOOTH = 0.85  # Of the backdrop. The rest may be lettering.
_MARGIN = 0.015  # Of the width: about as far as a region's outline strays.


def photo_on_backdrop(rgb: ByteArray, region: Region) -> Box | None:
    """The region's box, if it is a wide, centred rectangle on a phone's screen with no detail."""
    height, width = rgb.shape[:2]
    box = region.box
    if (
        height < _LEAST_TALLNESS * width
        or box.width < _LEAST_WIDTH * width
        or abs(box.left + box.width / 2 - width / 2) > _MOST_OFF_CENTRE * width
        or region.share * height * width < _LEAST_FILL * boxes.area(box)
    ):
        return None
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    detail = cv2.blur(cv2.absdiff(grey, cv2.blur(grey, (5, 5))).astype(np.float32), (15, 15))
    backdrop = np.ones((height, width), bool)
    backdrop[box.slices] = False
    if not backdrop.any() or (detail[backdrop] < 0.5).mean() < _LEAST_SMOOTH:
        return None
    return boxes.grown(box, -round(_MARGIN * width))

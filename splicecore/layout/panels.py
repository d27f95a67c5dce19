"""Locates each photo in a screenshot, a meme or a collage."""

from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box, clip_box
from splicecore.layout import boxes
from splicecore.layout.cuts import divided
from splicecore.layout.page import SMALLEST_SIDE, photos_on_page
from splicecore.layout.tiles import is_tiled
from splicecore.messages import Message

_NEARLY_WHOLE = 0.93  # Of each side. A thin border does not make a photo a layout.


def find_panels(rgb: ByteArray) -> tuple[Box, ...]:
    """The box of each photo in the picture, in reading order. A plain photo is one whole panel.

    Args:
        rgb: Upright pixels, uint8 (height, width, 3).
    """
    whole = Box(0, 0, rgb.shape[1], rgb.shape[0])
    if min(whole.width, whole.height) < SMALLEST_SIDE:
        return (whole,)
    panels = [panel for block in photos_on_page(rgb) or [whole] for panel in divided(rgb, block)]
    if panels != [whole] and is_tiled(rgb, whole):
        return (whole,)
    if len(panels) > 1 and is_tiled(rgb, boxes.around(panels)):
        panels = [boxes.around(panels)]
    largest = max(panels, key=boxes.area)
    if min(largest.width / whole.width, largest.height / whole.height) > _NEARLY_WHOLE:
        return (whole,)
    # Tops that differ by a few pixels are one row.
    return tuple(sorted(panels, key=lambda box: (round(box.top / SMALLEST_SIDE), box.left)))


def given_panels(panels: Iterable[Sequence[float]], width: int, height: int) -> tuple[Box, ...]:
    """A user's own panels, clipped to a picture of this size. Raises with advice if unusable."""
    try:
        numbers = [[float(value) for value in np.asarray(panel, float)] for panel in panels]
    except (TypeError, ValueError) as error:
        raise TypeError(
            "panels must be a list of boxes, such as [(left, top, width, height)]."
        ) from error
    clipped = tuple(clip_box(panel, width, height) for panel in numbers)
    if not clipped:
        raise PhotoError(Message("files-no-crop"))
    for one, other in combinations(clipped, 2):
        if overlap := boxes.shared(one, other):
            raise PhotoError(Message("files-crops-overlap", **overlap._asdict()))
    return clipped

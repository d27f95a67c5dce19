"""The frames that show a picture's panels and overlays, and the user's own marks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.messages import say
from splicecore.rendering import lettering
from splicecore.rendering.layout_wording import panel_name

_COLOURS = {
    "panel": (86, 180, 233),
    "overlay": (205, 205, 205),
    "dismissed": (205, 205, 205),
    "own": (255, 225, 70),
}


class Frame(NamedTuple):
    kind: Literal["panel", "overlay", "dismissed", "own"]
    label: str
    box: Box


def panel_frames(panels: tuple[Box, ...]) -> list[Frame]:
    return [Frame("panel", str(panel_name(at)), box) for at, box in enumerate(panels)]


def frames_of(finding: Finding) -> list[Frame]:
    """None for a plain photo."""
    panels = panel_frames(finding.panels if finding.is_cropped else ())
    return panels + [Frame("overlay", say("panels-overlay"), b) for b in finding.overlays]


def with_frames(
    view: ByteArray, to_view: FloatArray, frames: Sequence[Frame], unit: float = 20
) -> ByteArray:
    """`view` with labelled frames drawn on it. `to_view` takes the photo's pixels to its own.

    `unit` is the height of the text.
    """
    picture = Image.fromarray(view)
    draw = ImageDraw.Draw(picture)
    for kind, label, box in frames:
        left, top, right, bottom = boxes.corners(warping.moved_box(box, to_view))
        draw.rectangle((left, top, right, bottom), None, _COLOURS[kind], round(unit / 6))
        length, height = round(lettering.length(label, unit) + unit / 2), round(1.3 * unit)
        if kind != "panel":  # Its label must not hide it.
            top = top - height if top >= height else bottom
        left = min(left, picture.width - length)
        draw.rectangle((left, top, left + length, top + height), _COLOURS[kind])
        lettering.write(picture, (left + unit / 4, top + height / 2), label, unit)
    return np.asarray(picture)

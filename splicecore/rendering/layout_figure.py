"""The frames that show a picture's panels and overlays."""

from typing import Literal, NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.messages import say
from splicecore.rendering.layout_wording import panel_name

_COLOURS = {"panel": (86, 180, 233), "overlay": (205, 205, 205)}


class Frame(NamedTuple):
    kind: Literal["panel", "overlay"]
    label: str
    box: Box


def panel_frames(panels: tuple[Box, ...]) -> list[Frame]:
    return [Frame("panel", str(panel_name(at)), box) for at, box in enumerate(panels)]


def frames_of(finding: Finding) -> list[Frame]:
    """None for a plain photo."""
    panels = panel_frames(finding.panels if finding.is_cropped else ())
    return panels + [Frame("overlay", say("panels-overlay"), b) for b in finding.overlays]


def with_frames(view: ByteArray, to_view: FloatArray, frames: list[Frame]) -> ByteArray:
    """`view` with labelled frames drawn on it. `to_view` takes the photo's pixels to its own."""
    picture = Image.fromarray(view)
    unit = max(max(picture.size) / 60, 10)  # The height of the text.
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(unit)
    for kind, label, box in frames:
        left, top, right, bottom = boxes.corners(warping.moved_box(box, to_view))
        draw.rectangle((left, top, right, bottom), None, _COLOURS[kind], round(unit / 6))
        length, height = round(font.getlength(label) + unit / 2), round(1.3 * unit)
        if kind == "overlay":  # Its label must not hide it.
            top = top - height if top >= height else bottom
        left = min(left, picture.width - length)
        draw.rectangle((left, top, left + length, top + height), _COLOURS[kind])
        draw.text((left + unit / 4, top + height / 2), label, "black", font, "lm")
    return np.asarray(picture)

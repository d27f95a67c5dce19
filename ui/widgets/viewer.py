"""Photos under their layers, to zoom and pan on each file's own pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import streamlit as st

from splicecore.base.arrays import FloatArray
from splicecore.base.geometry import Box, clip_box
from splicecore.base.scoremap import Region
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.messages import say
from splicecore.rendering.layout_figure import Frame
from ui import layers
from ui.session.held_photo import HeldPhoto
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import kept
from ui.widgets.components import mount
from ui.widgets.picture import picture_data

_SAME_FINENESS = 1.02  # Copies of one size never align to exactly 1.
_MOST_SLANT = 4  # The upright box round a turned part holds up to so many times its pixels.


class Sheet(NamedTuple):
    """One of the photos that move together."""

    held: HeldPhoto
    shown: Box
    matrix: FloatArray
    """From its pixels to those of the open photo."""
    compared_with: "Sheet | None" = None
    """What that one does not show is hatched."""


@dataclass
class _PartInView(PageWork):
    data: dict[str, Any] = field(default_factory=dict)

    def release(self) -> None:
        self.data = {}


def show_viewer(
    key: str,
    description: str,
    opened: OpenPhoto,
    *,
    heat: str | None = None,
    outline: str = "",
    numbers: Sequence[layers.Number] = (),
    frames: Sequence[Frame] = (),
    twins: Sequence[layers.Twins] = (),
    regions: Sequence[Region] = (),
    start: Box | None = None,
) -> None:
    """Takes the layers of `show_picture`. A page can hold one viewer.

    A button zooms to each of `regions` in turn. The view opens on `start`, or on the whole photo.
    """
    data = picture_data(description, opened.area, opened.backdrop, heat, outline, numbers, frames)
    sheet = Sheet(opened, opened.area, np.eye(3))
    show_zooming("viewer", key, opened, [sheet], data | {"twins": twins}, regions, start)


def show_zooming(
    script: str,
    key: str,
    opened: OpenPhoto,
    sheets: Sequence[Sheet],
    data: dict[str, Any],
    regions: Sequence[Region] = (),
    start: Box | None = None,
) -> None:
    """Mounts a script that builds on zooming.js. At 1×, the finest of `sheets` has its own size."""
    area = data["area"]
    fineness = max(1 / warping.zoom_of(sheet.matrix) for sheet in sheets)
    size = warping.fitted_size(area, fineness if fineness > _SAME_FINENESS else 1)
    channel = "_".join(sheet.held.key for sheet in sheets)
    stops = [(r.number, say("widgets-viewer-region", number=r.number), r.box) for r in regions]
    view = {"size": size, "stops": stops, "start": start, "mostTruePixels": layers.MAX_TRUE_PIXELS}
    mount(script, key, data | view | {"channel": channel})
    _send_pixels(opened, channel, sheets, area, size)


@st.fragment
def _send_pixels(
    opened: OpenPhoto, channel: str, sheets: Sequence[Sheet], area: Box, size: warping.Size
) -> None:
    """The parts that the viewer has asked for. The last are kept, since every run sends them."""
    key = f"unseen_pixels_{channel}"
    wanted = st.session_state.get(key, {}).get("box")
    sent = kept(_PartInView, opened).data
    with st.container(key="unseen_wait"):  # For the queue, if a photo must be decoded again.
        if wanted and (channel, wanted) != (sent.get("channel"), sent.get("box")):
            box, to_plane = clip_box(wanted, *size), warping.framing(area, size)
            parts, truths = zip(*(_part(sheet, box, to_plane) for sheet in sheets), strict=True)
            sent.update(channel=channel, box=wanted, parts=parts, isTrue=all(truths))
    mount("pixels", key, sent if wanted else {}, on_box_change=lambda: None)


def _part(sheet: Sheet, box: Box, to_plane: FloatArray) -> tuple[tuple[Any, ...] | None, bool]:
    """What a photo has in `box` of the plane, unwarped, and whether these are its own pixels."""
    matrix = to_plane @ sheet.matrix
    own = boxes.shared(boxes.grown(warping.moved_box(box, np.linalg.inv(matrix)), 1), sheet.shown)
    if own is None:
        return None, True
    most = _MOST_SLANT * layers.MAX_TRUE_PIXELS if boxes.area(box) <= layers.MAX_TRUE_PIXELS else 0
    other = sheet.compared_with
    compared = (other.shown, np.linalg.inv(sheet.matrix) @ other.matrix) if other else None
    picture, is_true = layers.part_layer(sheet.held.photo, own, most, compared)
    # The browser counts from a pixel's corner, not from its centre.
    half = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
    placed = half @ matrix @ warping.placing(own) @ np.linalg.inv(half)
    return (picture, own[2:], (placed / placed[2, 2]).tolist()), is_true

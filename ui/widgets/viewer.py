"""The current photo under its layers, to zoom and pan on the file's own pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from splicecore.base.geometry import Box, clip_box
from splicecore.base.scoremap import Region
from splicecore.messages import say
from splicecore.rendering.layout_figure import Frame
from ui import layers
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import kept
from ui.widgets.components import mount
from ui.widgets.picture import picture_data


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
    data |= {
        "twins": twins,
        "stops": [
            (say("widgets-viewer-region", number=region.number), region.box) for region in regions
        ],
        "start": start,
        "channel": opened.key,
        "mostTruePixels": layers.MAX_TRUE_PIXELS,
    }
    mount("viewer", key, data)
    _send_pixels(opened)


@st.fragment
def _send_pixels(opened: OpenPhoto) -> None:
    """The part that the viewer has asked for. The last one is kept, since every run sends it."""
    key = f"unseen_pixels_{opened.key}"
    wanted = st.session_state.get(key, {}).get("box")
    part = kept(_PartInView, opened).data
    with st.container(key="unseen_wait"):  # For the queue, if the photo must be decoded again.
        if wanted and wanted != part.get("box"):
            box = clip_box(wanted, opened.width, opened.height)
            picture, is_true = layers.part_layer(opened.photo, box)
            part.update(channel=opened.key, box=wanted, picture=picture, isTrue=is_true)
    mount("pixels", key, part if wanted else {}, on_box_change=lambda: None)

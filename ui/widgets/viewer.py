"""The current photo under its layers, to zoom and pan on the file's own pixels."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from splicecore.base.geometry import Box, clip_box
from splicecore.base.scoremap import Region
from splicecore.rendering.layout_figure import Frame
from ui import layers
from ui.session.state import Upload
from ui.widgets.components import mount
from ui.widgets.picture import picture_data


def show_viewer(
    key: str,
    description: str,
    upload: Upload,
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
    data = picture_data(description, upload.area, upload.backdrop, heat, outline, numbers, frames)
    data |= {
        "twins": twins,
        "stops": [(f"Zoom to region {region.number}", region.box) for region in regions],
        "start": start,
        "channel": upload.key,
        "mostTruePixels": layers.MAX_TRUE_PIXELS,
    }
    mount("viewer", key, data)
    _send_pixels(upload)


@st.fragment
def _send_pixels(upload: Upload) -> None:
    """The part that the viewer has asked for. The last one is kept, since every run sends it."""
    key = f"unseen_pixels_{upload.key}"
    wanted = st.session_state.get(key, {}).get("box")
    part: dict[str, Any] = upload.kept("part in view", dict)
    with st.container(key="unseen_wait"):  # For the queue, if the photo must be decoded again.
        if wanted and wanted != part.get("box"):
            box = clip_box(wanted, upload.width, upload.height)
            picture, is_true = layers.part_layer(upload.photo, box)
            part.update(channel=upload.key, box=wanted, picture=picture, isTrue=is_true)
    mount("pixels", key, part if wanted else {}, on_box_change=lambda: None)

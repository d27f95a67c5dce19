"""Any part of the photo at its native pixels, beside its map."""

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.reporting import overlay
from ui import layers
from ui.session.state import Upload
from ui.widgets.picture import show_legend, show_picture

WINDOW = (440, 400)
_LOCATOR_WIDTH = 280

Point = tuple[float, float]


def window_at(point: Point, area: Box) -> Box:
    """The window that lies within `area` and has its centre nearest to `point`."""
    width, height = min(WINDOW[0], area.width), min(WINDOW[1], area.height)
    left = min(max(round(point[0] - width / 2), area.left), area.left + area.width - width)
    top = min(max(round(point[1] - height / 2), area.top), area.top + area.height - height)
    return Box(left, top, width, height)


@st.fragment
def show_magnifier(
    upload: Upload, score_map: ScoreMap | None, area: Box, regions: tuple[Region, ...] = ()
) -> None:
    """The visitor picks a window within `area`. It starts on the first region."""
    scope = upload.key, area
    if st.session_state.get("magnified", (None,))[0] != scope:
        st.session_state["magnified"] = scope, _centre(regions[0].box if regions else area)
    window = window_at(st.session_state["magnified"][1], area)

    def move(point: Point) -> None:
        st.session_state["magnified"] = scope, point

    with st.container(horizontal=True):
        if window != area:
            with st.container(width=_LOCATOR_WIDTH, gap="xsmall"):
                st.caption("Click where you want to look")
                show_picture(
                    "locator",
                    "Overview. Click or use the arrow keys to move the magnifier.",
                    area,
                    _locator(upload, area),
                    outline=layers.box_outline(window),
                    numbers=layers.numbers(score_map, regions) if score_map else (),
                    point=_centre(window),
                    on_pick=move,
                )
        crop = upload.photo.rgb[window.slices]
        with st.container(width=WINDOW[0], gap="xsmall"):
            st.caption(f"Native pixels, from {window.left}, {window.top}")
            st.image(layers.png_uri(crop), width=window.width, alt="The window at native pixels")
        if score_map:
            colours = overlay.colourise(score_map.scores(window), score_map.scale)
            with st.container(width=WINDOW[0], gap="xsmall"):
                st.caption("Its map")
                st.image(layers.png_uri(colours), width=window.width, alt="The window's map")
                show_legend(score_map, grey="not assessed")


def _locator(upload: Upload, area: Box) -> str:
    # Skipping pixels keeps this quick on a photo of any size.
    every = max(max(area.width, area.height) // (2 * _LOCATOR_WIDTH), 1)
    return layers.jpeg_uri(upload.photo.rgb[area.slices][::every, ::every])


def _centre(box: Box) -> Point:
    return box.left + box.width / 2, box.top + box.height / 2

"""The Box page's controls."""

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box, clip_box
from splicecore.checking.finding import Finding
from ui.session import analyses
from ui.session.analyses import Features
from ui.session.open_photo import OpenPhoto
from ui.session.state import additions_to, kept

_FEATURES: dict[Features, str] = {
    "residual": "Noise pattern (the paper's)",
    "trace": "Camera trace (learned)",
}


def offer_suggestion(opened: OpenPhoto, finding: Finding) -> None:
    added = additions_to(opened)

    def set_box(box: Box | None) -> None:
        added.box = box

    with st.container(horizontal=True):
        if finding.regions:
            box = finding.regions[0].box
            st.button("Start from the suggested region", on_click=set_box, args=(box,))
        st.button("Clear the box", on_click=set_box, args=(None,), disabled=not added.box)


def offer_coordinates(opened: OpenPhoto) -> None:
    # The form changes with the box: its fields follow the canvas, and a double click counts once.
    form = f"coordinates_{opened.key}_{additions_to(opened).box}"
    keys = [f"{name}_{form}" for name in Box._fields]

    def take() -> None:
        typed = [st.session_state[key] for key in keys]
        try:
            additions_to(opened).box = clip_box(typed, opened.width, opened.height)
        except PhotoError as error:
            st.session_state["typing_error"] = str(error)

    with st.expander("Type the box's coordinates"), st.form(form, border=False):
        shown = additions_to(opened).box or Box(0, 0, opened.width // 2, opened.height // 2)
        with st.container(horizontal=True):
            for name, value, key in zip(Box._fields, shown, keys, strict=True):
                st.number_input(name.capitalize(), value=value, step=1, key=key, width=120)
        st.form_submit_button("Use this box", on_click=take)
        if error := st.session_state.pop("typing_error", None):
            st.error(error)


def offer_features(opened: OpenPhoto) -> None:
    settings, key = kept(analyses.BoxWork, opened), f"features_{opened.key}"
    st.session_state.setdefault(key, settings.features)
    settings.features = st.radio(
        "Colour the box by",
        _FEATURES,
        format_func=_FEATURES.__getitem__,
        horizontal=True,
        key=key,
        help="The camera trace is less swayed by what the photo shows.",
    )

"""The Box page's controls."""

from typing import get_args

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box, clip_box
from splicecore.checking.finding import Finding
from splicecore.messages import say
from ui.session import analyses
from ui.session.analyses import Features
from ui.session.open_photo import OpenPhoto
from ui.session.state import additions_to, kept


def offer_suggestion(opened: OpenPhoto, finding: Finding) -> None:
    added = additions_to(opened)

    def set_box(box: Box | None) -> None:
        added.box = box

    with st.container(horizontal=True):
        if finding.regions:
            box = finding.regions[0].box
            st.button(say("box-suggested"), on_click=set_box, args=(box,))
        st.button(say("box-clear"), on_click=set_box, args=(None,), disabled=not added.box)


def offer_coordinates(opened: OpenPhoto) -> None:
    # The form changes with the box: its fields follow the canvas, and a double click counts once.
    form = f"coordinates_{opened.key}_{additions_to(opened).box}"
    keys = [f"{name}_{form}" for name in Box._fields]

    def take() -> None:
        typed = [st.session_state[key] for key in keys]
        try:
            additions_to(opened).box = clip_box(typed, opened.width, opened.height)
        except PhotoError as error:
            st.session_state["typing_error"] = error.message

    with st.expander(say("box-type")), st.form(form, border=False):
        shown = additions_to(opened).box or Box(0, 0, opened.width // 2, opened.height // 2)
        with st.container(horizontal=True):
            for name, value, key in zip(Box._fields, shown, keys, strict=True):
                st.number_input(say(f"box-field-{name}"), value=value, step=1, key=key, width=120)
        st.form_submit_button(say("box-use"), on_click=take)
        if error := st.session_state.pop("typing_error", None):
            st.error(str(error))


def offer_features(opened: OpenPhoto) -> None:
    settings, key = kept(analyses.BoxWork, opened), f"features_{opened.key}"
    st.session_state.setdefault(key, settings.features)
    settings.features = st.radio(
        say("box-colour-by"),
        get_args(Features),
        format_func=lambda features: say(f"box-features-{features}"),
        horizontal=True,
        key=key,
        help=say("box-colour-help"),
    )

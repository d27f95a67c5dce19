"""The folds under a page's answer, and the buttons that lead to them."""

from collections.abc import Callable

import streamlit as st

from splicecore.messages import say
from ui.session.open_photo import OpenPhoto
from ui.widgets.scrolling import scroll_to_this_fold

# A fold's name is the key of its title. These are Home's folds that a button leads to.
SEARCH = "home-section-search"
DETAILS = "home-section-details"
CONCLUSION = "home-section-conclusion"
CROPPING = "home-section-cropping"
STORY = "home-section-story"
REPORT = "home-section-report"


def section(opened: OpenPhoto, name: str, show: Callable[..., object], *args: object) -> None:
    """A fold that holds `show(opened, *args)`, and costs nothing until it is opened."""
    key = f"{name}_{opened.key}"
    if is_asked_for := st.session_state.get("section_asked_for") == name:
        del st.session_state["section_asked_for"]
        st.session_state[key] = True
    fold = st.expander(say(name), key=key, on_change="rerun")
    if fold.open:
        with fold:
            if is_asked_for:
                scroll_to_this_fold()
            else:
                st.empty()  # In the script's place, so that what follows does not move.
            show(opened, *args)


def ask_for_section(name: str) -> None:
    """The next time that this fold is drawn, it is open, and the visitor is taken to it."""
    st.session_state["section_asked_for"] = name


def offer_section(name: str, label: str, *, is_primary: bool = False) -> None:
    st.button(
        label,
        on_click=ask_for_section,
        args=(name,),
        type="primary" if is_primary else "secondary",
    )

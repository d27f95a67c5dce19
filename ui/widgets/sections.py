"""The folds under a page's answer, and the buttons that lead to them."""

from collections.abc import Callable

import streamlit as st

from ui.session.open_photo import OpenPhoto
from ui.widgets.scrolling import scroll_to_this_fold

# The titles of Home's folds that a button leads to.
SEARCH = "Search for an earlier copy"
CROPPING = "Correct the crop"
STORY = "For your story"
REPORT = "Report for your editor"


def section(opened: OpenPhoto, title: str, show: Callable[..., object], *args: object) -> None:
    """A fold that holds `show(opened, *args)`, and costs nothing until it is opened."""
    key = f"{title}_{opened.key}"
    if is_asked_for := st.session_state.get("section_asked_for") == title:
        del st.session_state["section_asked_for"]
        st.session_state[key] = True
    fold = st.expander(title, key=key, on_change="rerun")
    if fold.open:
        with fold:
            if is_asked_for:
                scroll_to_this_fold()
            else:
                st.empty()  # In the script's place, so that what follows does not move.
            show(opened, *args)


def ask_for_section(title: str) -> None:
    """The next time that this fold is drawn, it is open, and the visitor is taken to it."""
    st.session_state["section_asked_for"] = title


def offer_section(title: str, label: str, *, is_primary: bool = False) -> None:
    st.button(
        label,
        on_click=ask_for_section,
        args=(title,),
        type="primary" if is_primary else "secondary",
    )

"""The ways to erase work before it expires, and what each of them erases."""

import streamlit as st

from ui.session.state import erase_everything

CLOSE_HELP = (
    "Erases this photo and its results at once. Your notes on it stay until you discard them. "
    "A Triage list keeps its own copy until you clear it."
)


def offer_erasing() -> None:
    st.caption(
        "Erase this tab's photo, notes, Triage list, practice round and model now. "
        "This cannot be undone."
    )
    if st.button("Erase everything", on_click=erase_everything):
        st.toast("All of this tab's work is erased.")

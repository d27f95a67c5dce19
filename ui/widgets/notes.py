"""Notes whose photo is no longer open."""

import streamlit as st

from splicecore.base.printable import printable
from ui.session.state import Notes, notes_set_aside


def show_notes_set_aside() -> None:
    if not (aside := notes_set_aside()):
        return
    photos = "an earlier photo" if len(aside) == 1 else f"{len(aside)} earlier photos"
    with st.expander(f"Your notes on {photos} are kept", icon=":material/edit_note:"):
        for notes in aside.values():
            st.text(f"Open {printable(notes.name)} again to go on with these, or copy them.")
            show_fields(notes)
        st.button("Discard the earlier notes", on_click=aside.clear)


def show_fields(notes: Notes) -> None:
    """Each with a button that copies it."""
    for label, text in notes.fields.items():
        st.text(label)
        st.code(text, language=None, wrap_lines=True)

"""The fields in which the user writes about a photo, and the notes on photos that are not open."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from splicecore.base.printable import printable
from splicecore.cases.additions import MAX_LETTERS, TEXT_FIELDS, Additions, TextField
from splicecore.messages import say
from ui.session.open_photo import OpenPhoto, current_photo
from ui.session.seating import current_seat
from ui.session.state import additions_to, all_additions

_WIDGETS: dict[TextField, Callable[..., object]] = {
    "claim": partial(st.text_area, height=68),
    "source": st.text_input,
    "notes": st.text_area,
    "conclusion": partial(st.text_area, height=68),
}


def ask_for_text(opened: OpenPhoto, field: TextField) -> None:
    """What is typed here goes to `additions_to(opened)`. A page can hold each field once."""
    added = additions_to(opened)
    key = _key(opened, field)
    st.session_state.setdefault(key, getattr(added, field))
    _WIDGETS[field](
        say(f"widgets-text-{field}"),
        key=key,
        placeholder=say(f"widgets-text-{field}-hint"),
        max_chars=MAX_LETTERS,
        on_change=lambda: added.write(field, st.session_state[key]),
    )


def refill_texts(opened: OpenPhoto) -> None:
    """After the photo's additions were replaced, and before its fields are drawn."""
    for field in TEXT_FIELDS:
        st.session_state[_key(opened, field)] = getattr(additions_to(opened), field)


def _key(opened: OpenPhoto, field: TextField) -> str:
    return f"text_{field}_{opened.sha256}"  # texts.js reads the field and the file from it


def show_earlier_notes() -> None:
    opened = current_photo()
    earlier = [
        added
        for sha256, added in all_additions().items()
        if added.texts and not (opened and sha256.startswith(opened.sha256))
    ]
    if not earlier:
        return
    title = say("widgets-earlier-notes", count=len(earlier))
    with st.expander(title, current_seat().is_expired, icon=":material/edit_note:"):
        for added in earlier:
            st.text(say("widgets-earlier-notes-on", name=printable(added.name)))
            for field, text in added.texts.items():
                st.text(say(f"widgets-text-{field}"))
                st.code(text, language=None, wrap_lines=True)
        st.button(say("widgets-earlier-notes-discard"), on_click=_discard, args=(earlier,))


def _discard(earlier: list[Additions]) -> None:
    for added in earlier:
        for field in TEXT_FIELDS:
            added.write(field, "")

"""The message on a file that could not be opened."""

import html

import streamlit as st

from splicecore.base.printable import printable
from splicecore.messages import say


class Refusal:
    """One uploader's last refused file. It stands until it is dismissed or another file comes."""

    def __init__(self, place: str) -> None:
        self._key = f"refusal_{place}"

    def note(self, name: str, cause: str) -> None:
        st.session_state[self._key] = name, cause

    def clear(self) -> None:
        st.session_state.pop(self._key, None)

    def show(self, still_open: str | None) -> None:
        """It names both files, so that it is not read as news about the one that stays open.

        Streamlit's own alerts would read a name as Markdown.
        """
        if self._key not in st.session_state:
            return
        name, cause = st.session_state[self._key]
        refused = _marked_up(say("widgets-not-opened", name=_isolated(name)))
        rest = say("widgets-still-open", name=_isolated(still_open)) if still_open else ""
        with st.container(horizontal=True, vertical_alignment="center"):
            st.html(
                f'<div class="refusal" role="alert"><p><b>{refused}</b> '
                f"{html.escape(cause)}</p><p>{_marked_up(rest)}</p></div>"
            )
            st.button(say("widgets-dismiss"), key=f"dismiss_{self._key}", on_click=self.clear)


def _isolated(name: str) -> str:
    """So that a name written from right to left does not reorder the sentence."""
    return f"\u2068{printable(name)}\u2069"


def _marked_up(sentence: str) -> str:
    return html.escape(sentence).replace("\u2068", "<bdi>").replace("\u2069", "</bdi>")

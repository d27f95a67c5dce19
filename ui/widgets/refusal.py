"""The message on a file that could not be opened."""

import html

import streamlit as st

from splicecore.base.printable import printable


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
        rest = f"<p>{_quoted(still_open)} is still open.</p>" if still_open else ""
        with st.container(horizontal=True, vertical_alignment="center"):
            st.html(
                f'<div class="refusal" role="alert"><p><b>{_quoted(name)} was not opened.</b> '
                f"{html.escape(cause)}</p>{rest}</div>"
            )
            st.button("Dismiss", key=f"dismiss_{self._key}", on_click=self.clear)


def _quoted(name: str) -> str:
    return f"“<bdi>{html.escape(printable(name))}</bdi>”"

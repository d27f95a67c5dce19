"""The message on a file that could not be opened."""

import html

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.printable import printable


def show_refusal(name: str, error: PhotoError, still_open: str | None) -> None:
    """It names both files, so that it is not read as news about the one that stays open.

    Streamlit's own alerts would read a name as Markdown.
    """
    rest = f"<p>{_quoted(still_open)} is still open.</p>" if still_open else ""
    st.html(
        f'<div class="refusal" role="alert"><p><b>{_quoted(name)} was not opened.</b> '
        f"{html.escape(str(error))}</p>{rest}</div>"
    )


def _quoted(name: str) -> str:
    return f"“<bdi>{html.escape(printable(name))}</bdi>”"

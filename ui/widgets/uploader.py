"""An uploader that hands its files on, and keeps none."""

from collections.abc import Callable
from typing import Literal

import streamlit as st

from ui.host.visitors import take_uploads

NamedBytes = tuple[str, bytes]


def inbox(
    label: str,
    key: str,
    on_files: Callable[[list[NamedBytes]], None],
    *,
    several: bool = False,
    visibility: Literal["visible", "collapsed"] = "visible",
) -> None:
    """Calls `on_files` with what arrives, before the page's script runs, and empties itself.

    It takes any extension: the content decides, so a misnamed file opens and a RAW one gets advice.
    """
    deliveries = st.session_state.get(f"{key}_deliveries", 0)
    widget = f"{key}_{deliveries}"

    def receive() -> None:
        value = st.session_state[widget]
        if files := take_uploads(value if several else [value]):
            st.session_state[f"{key}_deliveries"] = deliveries + 1
            on_files(files)

    st.file_uploader(label, None, several, widget, on_change=receive, label_visibility=visibility)

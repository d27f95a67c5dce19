"""An uploader that hands its files on, and keeps none."""

from collections.abc import Callable
from typing import Literal, cast

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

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
        files = [file for file in (value if several else [value]) if isinstance(file, UploadedFile)]
        if files:
            st.session_state[f"{key}_deliveries"] = deliveries + 1
            on_files([(file.name, file.getvalue()) for file in files])
        for file in files:
            release(file)

    st.file_uploader(label, None, several, widget, on_change=receive, label_visibility=visibility)


def release(file: UploadedFile) -> None:
    """Drop Streamlit's own copy of an upload, which it would keep until the visitor leaves."""
    context = get_script_run_ctx()
    assert context is not None
    manager = cast(MemoryUploadedFileManager, context.uploaded_file_mgr)
    manager.remove_file(context.session_id, file.file_id)

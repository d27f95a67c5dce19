"""Choosing the current photo: the uploader and the examples."""

import functools
from pathlib import Path

import numpy as np
import streamlit as st
from PIL import Image, ImageOps
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from splicecore.composites import encode
from splicecore.errors import PhotoError
from splicecore.examples import Example, load_examples
from ui.state import Upload, close_upload, open_upload

_THUMBNAIL = (420, 280)


def offer_first_photo() -> None:
    _uploader("Drop in a photo: the largest, least edited copy that you have", "visible")
    st.caption(
        "JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP or GIF. The photo is held in the memory of the "
        "computer that runs SpliceCheck. It is not saved, and not sent anywhere else."
    )
    messages = st.container()
    st.subheader("Or try an example", anchor=False)
    chosen = None
    with st.container(horizontal=True, key="examples"):
        for example in load_examples():
            with st.container(gap="xsmall"):
                st.image(_thumbnail(example.path), width="stretch", alt=example.title)
                if _example_button(example):
                    chosen = example
    with messages:
        _open_choice(chosen)


def show_photo_bar(upload: Upload) -> None:
    """The current photo's name, and the ways to change it."""
    with st.container(key="photo_bar", horizontal=True, vertical_alignment="center"):
        st.text(f"{upload.name} · {upload.photo.width}×{upload.photo.height} px", width="stretch")
        _uploader("Open another photo", "collapsed")
        with st.popover("Examples", key=f"examples_{upload.key}"):
            clicked = [example for example in load_examples() if _example_button(example)]
        st.button("Close photo", on_click=close_upload, help="Removes it from the server now.")
    with st.container():
        _open_choice(clicked[0] if clicked else None)
        for note in upload.photo.notes:
            st.text(note)


def release(file: UploadedFile) -> None:
    """Drop Streamlit's own copy of an upload, which it would keep until the visitor leaves."""
    context = get_script_run_ctx()
    assert context is not None
    context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)  # type: ignore[attr-defined]


def _uploader(label: str, visibility: str) -> None:
    # No `type`: the content decides, so a wrong extension opens and a RAW file gets advice.
    key = f"uploader_{st.session_state.get('files_received', 0)}"
    st.file_uploader(label, key=key, on_change=_receive, args=(key,), label_visibility=visibility)  # type: ignore[call-overload]


def _receive(key: str) -> None:
    file = st.session_state[key]
    if isinstance(file, UploadedFile):
        st.session_state["chosen_file"] = file.name, file.getvalue()
        st.session_state["files_received"] = st.session_state.get("files_received", 0) + 1
        release(file)


def _example_button(example: Example) -> bool:
    return st.button(example.title, key=f"example_{example.key}", width="stretch")


def _open_choice(example: Example | None) -> None:
    """Open the clicked example or the received file. The choice outlives an interrupted run."""
    if example:
        st.session_state["chosen_file"] = example.path.name, example.path.read_bytes()
    if "chosen_file" not in st.session_state:
        return
    name, data = st.session_state["chosen_file"]
    try:
        open_upload(name, data)
    except PhotoError as error:
        del st.session_state["chosen_file"]
        st.error(str(error))
    else:
        del st.session_state["chosen_file"]
        st.rerun()


@functools.cache
def _thumbnail(path: Path) -> bytes:
    with Image.open(path) as picture:
        small = ImageOps.fit(picture.convert("RGB"), _THUMBNAIL)
    return encode(np.asarray(small), "JPEG", quality=80)

"""Choosing the current photo: the uploader and the examples."""

import functools
from typing import Literal, NamedTuple

import numpy as np
import streamlit as st
from PIL import Image, ImageOps

from splicecore.base.errors import PhotoError
from splicecore.base.printable import printable
from splicecore.imaging.encoding import encode
from splicecore.synthesis.examples import Example, load_examples
from ui.session.state import Upload, close_upload, open_upload
from ui.widgets.uploader import inbox

_THUMBNAIL = (420, 280)


class _Choice(NamedTuple):
    name: str
    data: bytes
    example: Example | None = None


def offer_first_photo() -> None:
    _uploader("Drop in a photo: the largest, least edited copy that you have", "visible")
    st.caption(
        "JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP or GIF. The photo stays in the memory of the "
        "computer that runs SpliceCheck. It is not saved, and not sent anywhere else."
    )
    messages = st.container()
    st.subheader("Or try an example", anchor=False)
    with st.container(horizontal=True, key="examples"):
        for example in load_examples():
            with st.container(gap="xsmall"):
                st.image(_thumbnail(example), width="stretch", alt=example.title)
                _example_button(example)
    with st.expander("Photo credits", type="compact"):
        for example in load_examples():
            st.caption(f"**{example.title}.** {example.credit}")
    with messages:
        _open_choice()


def show_photo_bar(title: str, upload: Upload) -> None:
    """The page's title, the current photo's name, and the ways to change it."""
    with st.container(key="photo_bar", horizontal=True, vertical_alignment="center"):
        with st.container(key="photo_title", gap=None):
            st.title(title, anchor=False)
            st.text(f"{printable(upload.name)} · {upload.width}×{upload.height} px")
        _uploader("Open another photo", "collapsed")
        with st.popover("Examples", key=f"examples_{upload.key}"):
            for example in load_examples():
                _example_button(example)
        st.button("Close", on_click=close_upload, help="Removes the photo from the server.")
    with st.container(key="photo_messages"):
        _open_choice()
        for note in upload.notes:
            st.info(note)


def _uploader(label: str, visibility: Literal["visible", "collapsed"]) -> None:
    inbox(label, "uploader", lambda files: _choose(_Choice(*files[0])), visibility=visibility)


def _example_button(example: Example) -> None:
    def choose() -> None:
        _choose(_Choice(example.path.name, example.path.read_bytes(), example))

    st.button(example.title, key=f"example_{example.key}", on_click=choose, width="stretch")


def _choose(choice: _Choice) -> None:
    st.session_state["choice"] = choice


def _open_choice() -> None:
    """The choice is kept until it is open, so a click in the meantime does not lose it."""
    choice = st.session_state.get("choice")
    if choice is None:
        return
    try:
        open_upload(choice.name, choice.data).example = choice.example
    except PhotoError as error:
        st.error(str(error))
        del st.session_state["choice"]
    else:
        del st.session_state["choice"]
        st.rerun()


@functools.cache
def _thumbnail(example: Example) -> bytes:
    with Image.open(example.path) as picture:
        return encode(np.asarray(ImageOps.fit(picture, _THUMBNAIL)), "JPEG", quality=80)

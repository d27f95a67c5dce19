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
from ui.session import work
from ui.session.state import SecondCopy, Upload, close_upload, current_upload, open_upload
from ui.widgets.menu import TWO_COPIES
from ui.widgets.refusal import show_refusal
from ui.widgets.uploader import inbox

_THUMBNAIL = (420, 280)


class _Choice(NamedTuple):
    name: str
    data: bytes
    example: Example | None = None


def offer_first_photo() -> None:
    with st.container(key="drop_area"):
        _uploader("Drop in a photo: the largest, least edited copy that you have", "visible")
    st.caption(
        "JPEG, PNG, HEIC, WebP, AVIF, TIFF, BMP or GIF. You can also paste one, or drop it "
        "anywhere on any page. It stays in the memory of the computer that runs SpliceCheck: it is "
        "not saved, and not sent anywhere else."
    )


def offer_examples() -> None:
    examples = load_examples()
    st.subheader("Or try an example", anchor=False)
    with st.container(horizontal=True, key="examples"):
        for example in examples:
            with st.container(gap=None, key=f"card_{example.key}"):
                st.image(_thumbnail(example), width="stretch", alt="")
                _example_button(example)
    with st.expander("Photo credits", type="compact"):
        st.caption("\n\n".join(f"**{each.title}.** {each.credit}" for each in examples))


def show_photo_bar(title: str, upload: Upload) -> None:
    """The page's title, the current photo's name, and the ways to change it."""
    with st.container(key="photo_bar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(key="photo_title", gap=None):
            st.title(title, anchor=False)
            st.text(f"{printable(upload.name)} · {upload.width}×{upload.height} px")
        _uploader("Open another photo", "collapsed")
        with st.popover("Examples", key=f"examples_{upload.key}"):
            for example in load_examples():
                _example_button(example)
        st.button("Close", on_click=close_upload, help="Erases the photo from the server.")


def open_choice() -> None:
    """Opens the file or the example that the visitor has just chosen, or says why it cannot.

    The choice is kept until it is open, so a click in the meantime does not lose it.
    """
    choice = st.session_state.get("choice")
    if choice is None:
        return
    earlier_copy = choice.example and choice.example.other_path
    try:
        upload = open_upload(choice.name, choice.data)
    except PhotoError as error:
        current = current_upload()
        show_refusal(choice.name, error, current.name if current else None)
    else:
        upload.example = choice.example
        if earlier_copy:
            file = earlier_copy.name, earlier_copy.read_bytes()
            upload.set_other(work.run("Opening the other copy", SecondCopy, *file))
    del st.session_state["choice"]
    if earlier_copy:
        st.switch_page(TWO_COPIES)


def _uploader(label: str, visibility: Literal["visible", "collapsed"]) -> None:
    inbox(label, "uploader", lambda files: _choose(_Choice(*files[0])), visibility=visibility)


def _example_button(example: Example) -> None:
    def choose() -> None:
        _choose(_Choice(example.path.name, example.path.read_bytes(), example))

    st.button(example.title, key=f"example_{example.key}", on_click=choose, width="stretch")


def _choose(choice: _Choice) -> None:
    st.session_state["choice"] = choice


@functools.cache
def _thumbnail(example: Example) -> bytes:
    with Image.open(example.path) as picture:
        return encode(np.asarray(ImageOps.fit(picture, _THUMBNAIL)), "JPEG", quality=80)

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
from ui.session.state import (
    SecondCopy,
    Upload,
    close_upload,
    current_upload,
    forget,
    keep,
    kept,
    open_upload,
)
from ui.widgets.erasing import CLOSE_HELP
from ui.widgets.menu import PRIVACY, TRIAGE, TWO_COPIES
from ui.widgets.refusal import Refusal
from ui.widgets.scrolling import scroll_to_top
from ui.widgets.uploader import NamedBytes, inbox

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
        f"anywhere on any page.  \n{PRIVACY}"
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
        if upload.is_from_list:
            st.page_link(TRIAGE, label="Back to the list", icon=":material/arrow_back:")
        _uploader("Open another photo", "collapsed")
        with st.popover("Examples", key=f"examples_{upload.key}"):
            for example in load_examples():
                _example_button(example)
        st.button("Close", on_click=close_upload, help=CLOSE_HELP)


def open_choice() -> None:
    """Opens the file or the example that the visitor has just chosen, or says why it cannot.

    The choice is kept until it is open, so a click or a reload in the meantime does not lose it.
    """
    choice: _Choice | None = kept("choice", lambda: None)
    opening = st.container()  # Always there, so that a new refusal takes the last one's place.
    if choice:
        try:
            with opening:
                scroll_to_top()
                _open(choice)
        except PhotoError as error:
            _refusal().note(choice.name, str(error))
        forget("choice")
        if choice.example and choice.example.other_path:
            st.switch_page(TWO_COPIES)
    upload = current_upload()
    _refusal().show(upload.name if upload else None)


def _open(choice: _Choice) -> None:
    upload = open_upload(choice.name, choice.data)
    upload.example = choice.example
    if choice.example and (path := choice.example.other_path):
        upload.set_other(
            work.run("Opening the other copy", SecondCopy, path.name, path.read_bytes())
        )


def _refusal() -> Refusal:
    """It belongs to the current photo, and so goes when that does."""
    upload = current_upload()
    return Refusal(upload.key if upload else "first_photo")


def _uploader(label: str, visibility: Literal["visible", "collapsed"]) -> None:
    def receive(files: list[NamedBytes]) -> None:
        _choose(_Choice(*files[0]))

    inbox(label, "uploader", receive, visibility=visibility, on_refused=_refusal().note)


def _example_button(example: Example) -> None:
    def choose() -> None:
        _choose(_Choice(example.path.name, example.path.read_bytes(), example))

    st.button(example.title, key=f"example_{example.key}", on_click=choose, width="stretch")


def _choose(choice: _Choice) -> None:
    keep("choice", choice)
    _refusal().clear()


@functools.cache
def _thumbnail(example: Example) -> bytes:
    with Image.open(example.path) as picture:
        return encode(np.asarray(ImageOps.fit(picture, _THUMBNAIL)), "JPEG", quality=80)

"""Choosing the current photo: the uploader and the examples."""

import functools
from dataclasses import dataclass
from typing import Literal

import numpy as np
import streamlit as st
from PIL import Image, ImageOps

from splicecore.base.errors import PhotoError
from splicecore.base.printable import printable
from splicecore.imaging.encoding import encode
from splicecore.synthesis.examples import Example, load_examples
from ui.session.held_photo import NamedBytes
from ui.session.open_photo import OpenPhoto, close_photo, current_photo, open_photo
from ui.session.page_work import PageWork
from ui.session.second_copy import pairing_of
from ui.session.state import forget, kept
from ui.widgets.erasing import CLOSE_HELP
from ui.widgets.menu import PRIVACY, TRIAGE, TWO_COPIES
from ui.widgets.refusal import Refusal
from ui.widgets.scrolling import scroll_to_top
from ui.widgets.uploader import inbox

_THUMBNAIL = (420, 280)


@dataclass
class _Choice(PageWork):
    """What the visitor has chosen, until it is open."""

    file: NamedBytes | None = None
    example: Example | None = None

    @property
    def bulk(self) -> int:
        return len(self.file[1]) if self.file else 0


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


def show_photo_bar(title: str, opened: OpenPhoto) -> None:
    """The page's title, the current photo's name, and the ways to change it."""
    with st.container(key="photo_bar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(key="photo_title", gap=None):
            st.title(title, anchor=False)
            st.text(f"{printable(opened.name)} · {opened.width}×{opened.height} px")
        if opened.is_from_list:
            st.page_link(TRIAGE, label="Back to the list", icon=":material/arrow_back:")
        _uploader("Open another photo", "collapsed")
        with st.popover("Examples", key=f"examples_{opened.key}"):
            for example in load_examples():
                _example_button(example)
        st.button("Close", on_click=close_photo, help=CLOSE_HELP)


def open_choice() -> None:
    """Opens the file or the example that the visitor has just chosen, or says why it cannot.

    The choice is kept until it is open, so a click or a reload in the meantime does not lose it.
    """
    choice = kept(_Choice)
    opening = st.container()  # Always there, so that a new refusal takes the last one's place.
    if choice.file:
        try:
            with opening:
                scroll_to_top()
                _open(choice.file, choice.example)
        except PhotoError as error:
            _refusal().note(choice.file[0], str(error))
        forget(_Choice)
        if choice.example and choice.example.other_path:
            st.switch_page(TWO_COPIES)
    opened = current_photo()
    _refusal().show(opened.name if opened else None)


def _open(file: NamedBytes, example: Example | None) -> None:
    opened = open_photo(*file, example=example)
    if example and (path := example.other_path):
        pairing_of(opened).open(path.name, path.read_bytes())


def _refusal() -> Refusal:
    """It belongs to the current photo, and so goes when that does."""
    opened = current_photo()
    return Refusal(opened.key if opened else "first_photo")


def _uploader(label: str, visibility: Literal["visible", "collapsed"]) -> None:
    def receive(files: list[NamedBytes]) -> None:
        _choose(files[0])

    inbox(label, "uploader", receive, visibility=visibility, on_refused=_refusal().note)


def _example_button(example: Example) -> None:
    def choose() -> None:
        _choose((example.path.name, example.path.read_bytes()), example)

    st.button(example.title, key=f"example_{example.key}", on_click=choose, width="stretch")


def _choose(file: NamedBytes, example: Example | None = None) -> None:
    choice = kept(_Choice)
    choice.file, choice.example = file, example
    _refusal().clear()


@functools.cache
def _thumbnail(example: Example) -> bytes:
    with Image.open(example.path) as picture:
        return encode(np.asarray(ImageOps.fit(picture, _THUMBNAIL)), "JPEG", quality=80)

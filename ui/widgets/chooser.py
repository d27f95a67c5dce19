"""Choosing the current photo: the uploader and the examples."""

import functools
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import streamlit as st
from PIL import Image, ImageOps

from splicecore.base.errors import PhotoError
from splicecore.base.printable import printable
from splicecore.cases.saving import is_saved_case
from splicecore.imaging.encoding import encode
from splicecore.messages import say
from splicecore.synthesis.examples import Example, load_examples
from ui.host.visitors import current_page
from ui.session.analyses import BoxWork
from ui.session.desks import KEPT_MINUTES
from ui.session.held_photo import NamedBytes
from ui.session.open_photo import (
    Easel,
    OpenPhoto,
    bring_back,
    close_photo,
    current_photo,
    erase_replaced,
    open_photo,
)
from ui.session.page_work import PageWork
from ui.session.saved_cases import open_saved
from ui.session.second_copy import pairing_of
from ui.session.state import forget, kept
from ui.widgets.menu import TRIAGE, TWO_COPIES
from ui.widgets.notes import refill_texts
from ui.widgets.refusal import Refusal
from ui.widgets.scrolling import scroll_to_top
from ui.widgets.uploader import inbox

_THUMBNAIL = (420, 280)


@dataclass
class _Choice(PageWork):
    """What the visitor has chosen, until it is open."""

    files: list[NamedBytes] = field(default_factory=list)
    """The photo, and then its other copy if there is one."""
    example: Example | None = None

    @property
    def bulk(self) -> int:
        return sum(len(data) for _, data in self.files)


def offer_first_photo() -> None:
    with st.container(key="drop_area"):
        _uploader(say("app-first-photo"), "visible")
    st.caption(
        "  \n".join(
            [say("app-formats"), say("sources-formats"), say("app-privacy", minutes=KEPT_MINUTES)]
        )
    )


def offer_examples() -> None:
    examples = load_examples()
    st.subheader(say("app-try-example"), anchor=False)
    with st.container(horizontal=True, key="examples"):
        for example in examples:
            with st.container(gap=None, key=f"card_{example.key}"):
                st.image(_thumbnail(example), width="stretch", alt="")
                _example_button(example)
    with st.expander(say("app-credits"), type="compact"):
        st.caption("\n\n".join(f"**{each.title}.** {each.credit}" for each in examples))


def show_photo_bar(title: str, opened: OpenPhoto) -> None:
    """The page's title, the current photo's name, and the ways to change it."""
    with st.container(key="photo_bar", horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(key="photo_title", gap=None):
            st.title(title, anchor=False)
            name = printable(opened.name)
            st.text(say("app-photo", name=name, width=opened.width, height=opened.height))
        if opened.is_from_list:
            st.page_link(TRIAGE, label=say("app-back-to-list"), icon=":material/arrow_back:")
        _uploader(say("app-another-photo"), "collapsed")
        with st.popover(say("app-examples"), key=f"examples_{opened.key}"):
            for example in load_examples():
                _example_button(example)
        st.button(say("app-close"), on_click=close_photo, help=say("app-close-help"))


def open_choice() -> None:
    """Opens the file or the example that the visitor has just chosen, or says why it cannot.

    The choice is kept until it is open, so a click or a reload in the meantime does not lose it.
    """
    choice = kept(_Choice)
    opening = st.container()  # Always there, so that a new refusal takes the last one's place.
    if choice.files:
        with opening:
            scroll_to_top()
            _open(choice)
        forget(_Choice)
        if choice.example and choice.example.other_path:
            st.switch_page(TWO_COPIES)
    opened = current_photo()
    _refusal().show(opened.name if opened else None)


def offer_undo() -> None:
    with st.container():  # always there, so that what follows keeps its place
        if (replaced := kept(Easel).replaced) and not _is_a_step(replaced):
            with st.container(key="replaced", horizontal=True, vertical_alignment="center"):
                st.text(say("app-replaced", name=printable(replaced.name)))
                undo, key = say("app-replaced-undo"), replaced.key
                st.button(undo, f"undo_{key}", on_click=bring_back, args=(key,), type="tertiary")
                st.button(say("app-replaced-erase"), on_click=erase_replaced, type="tertiary")


def _is_a_step(replaced: OpenPhoto) -> bool:
    """From one photo of a Triage list or a strip to another, which itself leads back from it."""
    opened = current_photo()
    if opened and opened.is_beside(replaced):
        return True
    has_work = pairing_of(replaced).other or kept(BoxWork, replaced).references
    return bool(opened and opened.is_from_list and replaced.is_from_list and not has_work)


def choose_pair(files: list[NamedBytes]) -> None:
    """The first becomes the photo, and the second its other copy. If either is open, it stays."""
    opened = current_photo()
    _choose(sorted(files, key=lambda file: not (opened and opened.data == file[1])))


def _open(choice: _Choice) -> None:
    (name, data), *others = choice.files
    try:
        if is_saved_case(data):
            opened = open_saved(data)
            refill_texts(opened)
        else:
            opened = open_photo(name, data, example=choice.example)
        for name, data in others[:1]:
            pairing_of(opened).open(name, data)
    except PhotoError as error:
        _refusal().note(name, str(error))
    else:
        for name, _ in others[1:2]:
            _refusal().note(name, say("widgets-cause-third-copy"))


def _refusal() -> Refusal:
    """It belongs to the current photo, and so goes when that does."""
    opened = current_photo()
    return Refusal(opened.key if opened else "first_photo")


def _uploader(label: str, visibility: Literal["visible", "collapsed"]) -> None:
    takes_pair, refuse = current_page() == TWO_COPIES, _refusal().note
    inbox(
        label, "uploader", choose_pair, several=takes_pair, visibility=visibility, on_refused=refuse
    )


def _example_button(example: Example) -> None:
    def choose() -> None:
        paths = filter(None, (example.path, example.other_path))
        _choose([(path.name, path.read_bytes()) for path in paths], example)

    st.button(example.title, key=f"example_{example.key}", on_click=choose, width="stretch")


def _choose(files: list[NamedBytes], example: Example | None = None) -> None:
    choice = kept(_Choice)
    choice.files, choice.example = files, example
    _refusal().clear()


@functools.cache
def _thumbnail(example: Example) -> bytes:
    with Image.open(example.path) as picture:
        return encode(np.asarray(ImageOps.fit(picture, _THUMBNAIL)), "JPEG", quality=80)

"""Choosing the two photos of a splice, and a spot in each."""

import functools
from dataclasses import dataclass
from typing import Literal, cast

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.imaging.loading import load_photo
from splicecore.synthesis.examples import StockPhoto, load_stock
from splicecore.synthesis.workshop import Point
from ui.session import work
from ui.session.held_photo import HeldPhoto
from ui.session.state import store
from ui.views.workshop.evidence import preview_layer
from ui.widgets.picture import show_picture
from ui.widgets.uploader import NamedBytes, inbox

Role = Literal["donor", "host"]

_OWN = "A photo of your own"
_FIRST_EXAMPLE = {"donor": -1, "host": 0}
_FIRST_SPOT = {"donor": (0.41, 0.27), "host": (0.7, 0.6)}


@dataclass(frozen=True)
class Source:
    file: HeldPhoto
    preview: str
    credit: str = ""

    @property
    def size(self) -> tuple[int, int]:
        return self.file.width, self.file.height


def choose_source(role: Role, label: str) -> Source | None:
    """An untouched example, so that the true mask is the whole truth, or the visitor's own."""
    examples = {example.title: example for example in load_stock()}
    first = _FIRST_EXAMPLE[role] % len(examples)
    choice = st.selectbox(label, [*examples, _OWN], first, key=f"{role}_choice")
    if choice in examples:
        return _example_source(examples[choice])
    return _own_source(role)


def spot(role: Role) -> Point:
    """As shares of the photo's width and height, so that it outlasts a change of photo."""
    return cast(Point, st.session_state.get(f"{role}_spot", _FIRST_SPOT[role]))


def show_picker(role: Role, description: str, source: Source, piece: Box) -> None:
    width, height = source.size

    def pick(point: Point) -> None:
        st.session_state[f"{role}_spot"] = point[0] / width, point[1] / height

    across, down = piece.width / 2, piece.height / 2
    oval = f"M{piece.left},{piece.top + down}a{across},{down} 0 1 0 {piece.width},0"
    show_picture(
        f"{role}_picture",
        description,
        Box(0, 0, width, height),
        source.preview,
        outline=f"{oval}a{across},{down} 0 1 0 {-piece.width},0Z",
        point=(piece.left + across, piece.top + down),
        on_pick=pick,
    )


def _own_source(role: Role) -> Source | None:
    def receive(files: list[NamedBytes]) -> None:
        st.session_state[f"{role}_arrival"] = files[0]

    inbox("Your photo", f"{role}_file", receive, visibility="collapsed")
    if arrival := st.session_state.get(f"{role}_arrival"):
        try:
            store(f"{role}_own", work.run("Opening the photo", _open, *arrival))
        except PhotoError as error:
            st.error(str(error))
        del st.session_state[f"{role}_arrival"]
    return cast(Source | None, st.session_state.get(f"{role}_own"))


@functools.cache
def _example_source(example: StockPhoto) -> Source:
    return _open(example.path.name, example.path.read_bytes(), example.credit)


def _open(name: str, data: bytes, credit: str = "") -> Source:
    photo = load_photo(data)
    return Source(HeldPhoto(name, data, photo), preview_layer(photo), credit)

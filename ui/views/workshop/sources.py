"""Choosing the two photos of a splice, and a spot in each."""

import functools

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.base.printable import printable
from splicecore.imaging.loading import load_photo
from splicecore.messages import say
from splicecore.synthesis.examples import Example, StockPhoto, example_of, load_stock
from splicecore.synthesis.workshop import Point, require_room
from ui.session import work
from ui.session.held_photo import HeldPhoto, NamedBytes
from ui.views.workshop.bench import Side, Source
from ui.views.workshop.exhibit import preview_of
from ui.widgets.picture import show_picture
from ui.widgets.uploader import inbox


def choose_source(side: Side) -> Source | None:
    """An untouched photo of ours, so that the true mask is the whole truth, or the visitor's."""
    untouched: list[StockPhoto | Example] = [*load_stock(), example_of("quiet")]
    ours = {photo.key: photo for photo in untouched}
    titles = {photo.key: photo.title for photo in untouched} | {"own": say("workshop-own")}
    label = say(f"workshop-{side.role}-choice")
    first = list(titles).index(side.choice)
    side.choice = st.selectbox(label, titles, first, titles.__getitem__, f"{side.role}_choice")
    return _our_source(ours[side.choice]) if side.choice in ours else _own_source(side)


def show_picker(side: Side, source: Source, piece: Box) -> None:
    width, height = source.size

    def pick(point: Point) -> None:
        side.spot = point[0] / width, point[1] / height

    across, down = piece.width / 2, piece.height / 2
    oval = f"M{piece.left},{piece.top + down}a{across},{down} 0 1 0 {piece.width},0"
    show_picture(
        f"{side.role}_picture",
        say(f"workshop-{side.role}-picture"),
        source.area,
        source.preview,
        outline=f"{oval}a{across},{down} 0 1 0 {-piece.width},0Z",
        point=(piece.left + across, piece.top + down),
        on_pick=pick,
    )


def _own_source(side: Side) -> Source | None:
    def receive(files: list[NamedBytes]) -> None:
        side.arrival = files[0]

    inbox(say("workshop-own-file"), f"{side.role}_file", receive, visibility="collapsed")
    with st.container():  # So that what follows keeps its place, whatever is said here.
        if side.arrival:
            try:
                side.own = work.run(say("workshop-opening"), _open, *side.arrival)
            except PhotoError as error:
                st.error(say("workshop-not-opened", why=error.message))
            side.arrival = None
        if side.own:
            st.text(say("workshop-in-use", name=printable(side.own.file.name)))
    return side.own


@functools.cache
def _our_source(photo: StockPhoto | Example) -> Source:
    return _open(photo.path.name, photo.path.read_bytes(), photo.credit)


def _open(name: str, data: bytes, credit: str = "") -> Source:
    photo = load_photo(data)
    require_room((photo.width, photo.height))
    return Source(HeldPhoto.of(name, data, photo), *preview_of(photo), credit)

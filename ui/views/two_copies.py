"""The Two copies page: choosing the second copy, and what differs between the two."""

from typing import Any

import numpy as np
import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region
from splicecore.copies import wording
from splicecore.copies.comparison import Comparison
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.messages import percent, say
from splicecore.rendering.copies_figure import with_margin
from ui import layers
from ui.session.held_photo import HeldPhoto, NamedBytes
from ui.session.open_photo import OpenPhoto
from ui.session.second_copy import pairing_of
from ui.widgets.chooser import choose_pair
from ui.widgets.lesson import show_lesson
from ui.widgets.menu import HOME
from ui.widgets.own_thumbnails import offer_thumbnails
from ui.widgets.refusal import Refusal
from ui.widgets.scrolling import scroll_to_top
from ui.widgets.sections import REPORT, SEARCH, ask_for_section
from ui.widgets.uploader import inbox
from ui.widgets.viewer import Sheet, show_zooming

# In pixels of the screen.
_SMALLEST_FRAME = 358, 520
_MARGIN = 4


def show_two_copies(opened: OpenPhoto) -> None:
    messages, answer = st.container(key="copy_messages"), st.container()
    with messages:
        _open_arrival(opened)
    _offer_choices(opened)
    with messages:
        comparison = _comparison(opened)
    if comparison and (other := pairing_of(opened).other):
        with answer:
            _show_answer(opened, other, comparison)


def _offer_choices(opened: OpenPhoto) -> None:
    pairing = pairing_of(opened)

    def receive(files: list[NamedBytes]) -> None:
        if len(files) > 1:
            choose_pair(files)
        else:
            pairing.arrival = files[0]
        _refusal(opened).clear()

    label = say("copies-drop-another" if pairing.other else "copies-drop")
    with st.container(key=None if pairing.other else "drop_area"):
        inbox(label, "second_copy", receive, several=True, on_refused=_refusal(opened).note)
    if offer_thumbnails(opened):
        st.rerun()
    if pairing.other:
        st.button(say("copies-remove"), on_click=pairing.remove)
    else:
        st.caption(say("copies-drop-hint"))
        if st.button(say("copies-search")):
            ask_for_section(SEARCH)
            st.switch_page(HOME)


def _open_arrival(opened: OpenPhoto) -> None:
    """The file is kept until it is open, so a click in the meantime does not lose it."""
    pairing = pairing_of(opened)
    opening = st.container()  # Always there, so that a new refusal takes the last one's place.
    if pairing.arrival:
        name, data = pairing.arrival
        try:
            with opening:
                scroll_to_top()
                pairing.open(name, data)
        except PhotoError as error:
            _refusal(opened).note(name, str(error))
    pairing.arrival = None
    _refusal(opened).show(pairing.other.name if pairing.other else None)


def _refusal(opened: OpenPhoto) -> Refusal:
    return Refusal(f"copy_{opened.key}")


def _comparison(opened: OpenPhoto) -> Comparison | None:
    pairing = pairing_of(opened)
    try:
        pairing.compare(opened)
    except PhotoError as error:
        st.warning(str(error))
    return pairing.comparison


def _show_answer(opened: OpenPhoto, other: HeldPhoto, comparison: Comparison) -> None:
    with st.container(key="answer"):
        _show_verdict(comparison)
        with st.container(gap="xsmall"):
            _show_pictures(opened, other, comparison)
        with st.container():
            if opened.example and opened.example.other_path:
                show_lesson(opened.example)
            _show_particulars(other, comparison)


def _show_verdict(comparison: Comparison) -> None:
    with st.container(key=f"verdict_{comparison.difference.verdict}"):
        st.header(str(wording.headline(comparison.difference)), anchor=False)
        meaning = " ".join(map(str, wording.meaning(comparison)))
        st.markdown(f"{meaning}\n\n{say('home-next-step', step=wording.NEXT_STEP)}")
        if st.button(say("copies-make-report")):
            ask_for_section(REPORT)
            st.switch_page(HOME)


def _show_particulars(other: HeldPhoto, comparison: Comparison) -> None:
    difference = comparison.difference
    for region in difference.regions[: layers.MAX_NUMBERS]:
        where, share = wording.place(region, difference), percent(region.share)
        st.markdown(say("copies-region", number=region.number, place=where, share=share))
    if difference.verdict == "changed":
        st.caption(str(wording.BESIDE_THE_CHECK))
    st.subheader(say("copies-files"), anchor=False)
    for title, copy in zip(wording.TITLES, (comparison.first, comparison.second), strict=True):
        named = say("copies-file", title=title, name=copy.name)
        st.text(f"{named}\n{wording.describe(copy)}")
    if relation := wording.relation(comparison):
        st.markdown(f"{' '.join(map(str, relation))} **{wording.NO_ORIGINAL}**")
    for note in other.notes:
        st.caption(say("copies-other-note", note=note))


def _show_pictures(opened: OpenPhoto, other: HeldPhoto, comparison: Comparison) -> None:
    difference, area = comparison.difference, comparison.area
    if difference.alignment is None:
        _show_side_by_side(opened, other, comparison)
        return
    own, others = difference.pictures or (opened.area, Box(0, 0, other.width, other.height))
    first, second = Sheet(opened, own, np.eye(3)), Sheet(other, others, difference.alignment.matrix)
    sheets = first._replace(compared_with=second), second._replace(compared_with=first)
    data = _pictures_data(comparison, area, (area, area))
    regions: tuple[Region, ...] = ()
    if difference.regions:
        pixel = max(area.width / _SMALLEST_FRAME[0], area.height / _SMALLEST_FRAME[1])
        score_map, regions = with_margin(difference, _MARGIN * pixel)
        data["outline"] = layers.map_outline(score_map)
        data["numbers"] = layers.numbers(score_map, regions)
    show_zooming("wipe", "copies_picture", opened, sheets, data, regions[: layers.MAX_NUMBERS])
    st.caption(str(wording.LEGEND) if difference.map else say("copies-second-shot-legend"))


def _show_side_by_side(opened: OpenPhoto, other: HeldPhoto, comparison: Comparison) -> None:
    """With nothing to align them by, the two get the same middle and the same longest side."""
    own, others = opened.area, Box(0, 0, other.width, other.height)
    width, height = warping.fitted_size(others, max(own) / max(others))
    place = Box((own.width - width) // 2, (own.height - height) // 2, width, height)
    matrix = warping.placing(place) @ warping.framing(others, (width, height))
    sheets = Sheet(opened, own, np.eye(3)), Sheet(other, others, matrix)
    data = _pictures_data(comparison, boxes.around([own, place]), (own, place))
    show_zooming("side_by_side", "copies_apart", opened, sheets, data)


def _pictures_data(comparison: Comparison, area: Box, places: tuple[Box, Box]) -> dict[str, Any]:
    previews = [*zip(map(layers.jpeg_uri, comparison.views), places, strict=True)]
    unmarked = {"outline": "", "numbers": (), "frames": ()}
    return {"area": area, "previews": previews, "titles": [*map(str, wording.TITLES)], **unmarked}

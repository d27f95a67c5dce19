"""The Two copies page: choosing the second copy, and what differs between the two."""

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.copies import wording
from splicecore.copies.comparison import Comparison
from splicecore.messages import percent, say
from splicecore.rendering.copies_figure import number_places, with_margin
from ui import layers
from ui.session.held_photo import NamedBytes
from ui.session.open_photo import OpenPhoto
from ui.session.second_copy import pairing_of
from ui.widgets.chooser import choose_pair
from ui.widgets.components import mount
from ui.widgets.lesson import show_lesson
from ui.widgets.menu import HOME
from ui.widgets.own_thumbnails import offer_thumbnails
from ui.widgets.refusal import Refusal
from ui.widgets.scrolling import scroll_to_top
from ui.widgets.sections import REPORT, SEARCH, ask_for_section
from ui.widgets.uploader import inbox

# In pixels of the screen.
_SMALLEST_FRAME = 358, 620
_MARGIN, _NUMBER_RADIUS = 4, 14


def show_two_copies(opened: OpenPhoto) -> None:
    messages, answer = st.container(key="copy_messages"), st.container()
    with messages:
        _open_arrival(opened)
    _offer_choices(opened)
    with messages:
        comparison = _comparison(opened)
    if comparison:
        with answer:
            _show_answer(opened, comparison)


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


def _show_answer(opened: OpenPhoto, comparison: Comparison) -> None:
    with st.container(key="answer"):
        _show_verdict(comparison)
        with st.container(gap="xsmall"):
            _show_pictures(comparison)
        with st.container():
            if opened.example and opened.example.other_path:
                show_lesson(opened.example)
            _show_particulars(opened, comparison)


def _show_verdict(comparison: Comparison) -> None:
    with st.container(key=f"verdict_{comparison.difference.verdict}"):
        st.header(str(wording.headline(comparison.difference)), anchor=False)
        meaning = " ".join(map(str, wording.meaning(comparison)))
        st.markdown(f"{meaning}\n\n{say('home-next-step', step=wording.NEXT_STEP)}")
        if st.button(say("copies-make-report")):
            ask_for_section(REPORT)
            st.switch_page(HOME)


def _show_particulars(opened: OpenPhoto, comparison: Comparison) -> None:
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
    other = pairing_of(opened).other
    for note in other.notes if other else ():
        st.caption(say("copies-other-note", note=note))


def _show_pictures(comparison: Comparison) -> None:
    views, titles = [*map(layers.jpeg_uri, comparison.views)], [*map(str, wording.TITLES)]
    difference, area = comparison.difference, comparison.area
    if difference.alignment is None:
        for column, view, title in zip(st.columns(2), views, titles, strict=True):
            column.image(view, title, width="stretch")
        return
    data = {"area": area, "views": views, "titles": titles, "outline": "", "numbers": []}
    if difference.regions:
        pixel = max(area.width / _SMALLEST_FRAME[0], area.height / _SMALLEST_FRAME[1])
        score_map, regions = with_margin(difference, _MARGIN * pixel)
        numbered = regions[: layers.MAX_NUMBERS]
        data["outline"] = layers.map_outline(score_map)
        data["numbers"] = number_places(score_map, numbered, area, round(_NUMBER_RADIUS * pixel))
    mount("wipe", "copies_picture", data)
    st.caption(str(wording.LEGEND) if difference.map else say("copies-second-shot-legend"))

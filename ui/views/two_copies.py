"""The Two copies page: choosing the second copy, and what differs between the two."""

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.copies import wording as copies_wording
from splicecore.copies.comparison import Comparison, compare_copies
from splicecore.messages import percent
from ui import layers
from ui.session import work
from ui.session.held_photo import HeldPhoto, NamedBytes
from ui.session.open_photo import OpenPhoto
from ui.session.second_copy import pairing_of
from ui.widgets.components import mount
from ui.widgets.lesson import show_lesson
from ui.widgets.menu import HOME
from ui.widgets.own_thumbnails import offer_thumbnails
from ui.widgets.refusal import Refusal
from ui.widgets.scrolling import scroll_to_top
from ui.widgets.sections import REPORT, SEARCH, ask_for_section
from ui.widgets.uploader import inbox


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
        pairing.arrival = files[0]
        _refusal(opened).clear()

    label = "Compare with a different copy" if pairing.other else "Drop in the other copy"
    with st.container(key=None if pairing.other else "drop_area"):
        inbox(label, "second_copy", receive, on_refused=_refusal(opened).note)
    if offer_thumbnails(opened):
        st.rerun()
    if pairing.other:
        st.button("Remove the other copy", on_click=pairing.remove)
    else:
        st.caption("It may be cropped, resized, turned, mirrored, toned or in a screenshot.")
        if st.button("Find an earlier copy"):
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
    other = pairing.other

    def compare(other: HeldPhoto) -> None:
        copies = opened.name, opened.photo, other.name, other.photo
        comparison = compare_copies(*copies, pairing.is_thumbnail)
        if pairing.other is other:
            pairing.comparison = comparison

    if other and pairing.comparison is None:
        try:
            work.run("Comparing the copies", compare, other)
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
        st.header(str(copies_wording.headline(comparison.difference)), anchor=False)
        meaning = " ".join(map(str, copies_wording.meaning(comparison)))
        st.markdown(f"{meaning}\n\n**Next step.** {copies_wording.NEXT_STEP}")
        if st.button("Make a report with this comparison"):
            ask_for_section(REPORT)
            st.switch_page(HOME)


def _show_particulars(opened: OpenPhoto, comparison: Comparison) -> None:
    difference = comparison.difference
    for region in difference.regions[: layers.MAX_NUMBERS]:
        where, share = copies_wording.place(region, difference), percent(region.share)
        st.markdown(f"**Region {region.number}**, {where}: {share} of the photo")
    if difference.verdict == "changed":
        st.caption(str(copies_wording.BESIDE_THE_CHECK))
    st.subheader("The two files", anchor=False)
    for title, copy in zip(
        copies_wording.TITLES, (comparison.first, comparison.second), strict=True
    ):
        st.text(f"{title}: {copy.name}\n{copies_wording.describe(copy)}")
    if relation := copies_wording.relation(comparison):
        st.markdown(f"{' '.join(map(str, relation))} **{copies_wording.NO_ORIGINAL}**")
    other = pairing_of(opened).other
    for note in other.notes if other else ():
        st.caption(f"{copies_wording.TITLES[1]}: {note}")


def _show_pictures(comparison: Comparison) -> None:
    score_map, views = comparison.difference.map, [*map(layers.jpeg_uri, comparison.views)]
    if comparison.difference.alignment is None:
        for column, view, title in zip(
            st.columns(2), views, map(str, copies_wording.TITLES), strict=True
        ):
            column.image(view, title, width="stretch")
        return
    data = {
        "area": comparison.area,
        "views": views,
        "titles": [*map(str, copies_wording.TITLES)],
        "outline": layers.map_outline(score_map) if score_map else "",
        "numbers": layers.numbers(score_map, comparison.difference.regions) if score_map else [],
    }
    mount("wipe", "copies_picture", data)
    st.caption(str(copies_wording.LEGEND) if score_map else "Hatched: only one shot shows it.")

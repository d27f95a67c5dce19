"""The Two copies page: choosing the second copy, and what differs between the two."""

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.copies import wording as copies_wording
from splicecore.copies.comparison import Comparison, compare_copies
from splicecore.rendering import wording
from ui import layers
from ui.session import work
from ui.session.state import SecondCopy, Upload
from ui.widgets.components import mount
from ui.widgets.lesson import show_lesson
from ui.widgets.menu import HOME
from ui.widgets.own_thumbnails import offer_thumbnails
from ui.widgets.refusal import Refusal
from ui.widgets.scrolling import scroll_to_top
from ui.widgets.sections import REPORT, SEARCH, ask_for_section
from ui.widgets.uploader import NamedBytes, inbox


def show_two_copies(upload: Upload) -> None:
    messages, answer = st.container(key="copy_messages"), st.container()
    with messages:
        _open_arrival(upload)
    _offer_choices(upload)
    with messages:
        comparison = _comparison(upload)
    if comparison:
        with answer:
            _show_answer(upload, comparison)


def _offer_choices(upload: Upload) -> None:
    def receive(files: list[NamedBytes]) -> None:
        _arrivals(upload)[:] = files
        _refusal(upload).clear()

    label = "Compare with a different copy" if upload.other else "Drop in the other copy"
    with st.container(key=None if upload.other else "drop_area"):
        inbox(label, "second_copy", receive, on_refused=_refusal(upload).note)
    if offer_thumbnails(upload):
        st.rerun()
    if upload.other:
        st.button("Remove the other copy", on_click=upload.set_other, args=(None,))
    else:
        st.caption("It may be cropped, resized, turned, mirrored, toned or in a screenshot.")
        if st.button("Find an earlier copy"):
            ask_for_section(SEARCH)
            st.switch_page(HOME)


def _open_arrival(upload: Upload) -> None:
    """The file is kept until it is open, so a click in the meantime does not lose it."""
    arrivals = _arrivals(upload)
    opening = st.container()  # Always there, so that a new refusal takes the last one's place.
    for name, data in arrivals:
        try:
            with opening:
                scroll_to_top()
                upload.set_other(work.run("Opening the other copy", SecondCopy, name, data))
        except PhotoError as error:
            _refusal(upload).note(name, str(error))
    arrivals.clear()
    _refusal(upload).show(upload.other.name if upload.other else None)


def _refusal(upload: Upload) -> Refusal:
    return Refusal(f"copy_{upload.key}")


def _arrivals(upload: Upload) -> list[NamedBytes]:
    return upload.kept("arrived copy", list)


def _comparison(upload: Upload) -> Comparison | None:
    other = upload.other

    def compare(other: SecondCopy) -> None:
        copies = upload.name, upload.photo, other.name, other.photo
        comparison = compare_copies(*copies, other.is_thumbnail)
        if upload.other is other:
            upload.comparison = comparison

    if other and upload.comparison is None:
        try:
            work.run("Comparing the copies", compare, other)
        except PhotoError as error:
            st.warning(str(error))
    return upload.comparison


def _show_answer(upload: Upload, comparison: Comparison) -> None:
    with st.container(key="answer"):
        _show_verdict(comparison)
        with st.container(gap="xsmall"):
            _show_pictures(comparison)
        with st.container():
            if upload.example and upload.example.other_path:
                show_lesson(upload.example)
            _show_particulars(upload, comparison)


def _show_verdict(comparison: Comparison) -> None:
    with st.container(key=f"verdict_{comparison.difference.verdict}"):
        st.header(str(copies_wording.headline(comparison.difference)), anchor=False)
        meaning = " ".join(map(str, copies_wording.meaning(comparison)))
        st.markdown(f"{meaning}\n\n**Next step.** {copies_wording.NEXT_STEP}")
        if st.button("Make a report with this comparison"):
            ask_for_section(REPORT)
            st.switch_page(HOME)


def _show_particulars(upload: Upload, comparison: Comparison) -> None:
    difference = comparison.difference
    for region in difference.regions[: layers.MAX_NUMBERS]:
        where, share = copies_wording.place(region, difference), wording.percent(region.share)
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
    for note in upload.other.notes if upload.other else ():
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

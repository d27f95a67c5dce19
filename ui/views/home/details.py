"""Home's section with the answer in full: all that was found, and how far to trust it."""

from collections.abc import Iterable

import streamlit as st

from splicecore.base.scoremap import Region
from splicecore.cases.case import Case
from splicecore.messages import Message, percent, say
from splicecore.rendering import layout_wording, wording
from splicecore.rendering.marks import Marks, likely_copies, marks_of, numbers
from ui import layers
from ui.session.open_photo import OpenPhoto
from ui.session.state import additions_to
from ui.widgets import sections
from ui.widgets.menu import BOX
from ui.widgets.sections import offer_section


def show_details(opened: OpenPhoto, case: Case) -> None:
    found, trust = st.columns(2, gap="large")
    with found:
        st.subheader(say("home-found"), anchor=False)
        st.markdown("\n\n".join(map(str, wording.findings(case))))
        if remarks := wording.remarks(case):
            st.text(_joined(remarks))
        for marks in marks_of(case):
            if marks.map is case.finding.map:  # Only the check has a reason for each region.
                _show_regions(opened, marks)
        st.markdown(say("home-next-step", step=wording.next_step(case)))
        _show_scope(case)
    with trust:
        st.subheader(say("home-worth"), anchor=False)
        st.markdown(_joined(wording.worth(case)))
        st.markdown(say("answer-limits"))
        st.caption(_joined(wording.measurements(case)))


def _show_regions(opened: OpenPhoto, marks: Marks) -> None:
    """Twins share a card, unless there is something to tell of one that is not so for the other."""
    alike = [group for group in marks.twins if not likely_copies(group)]
    for group in alike:
        st.container(border=True).markdown(say("marks-twins", numbers=numbers(group)))
    for region in marks.regions[: layers.MAX_NUMBERS]:
        if not any(region in group for group in alike):
            _show_region(opened, region, marks.why(region))
    if (more := len(marks.regions) - layers.MAX_NUMBERS) > 0:
        st.caption(say("home-unnumbered", count=more))


def _show_region(opened: OpenPhoto, region: Region, why: Message) -> None:
    with st.container(horizontal=True, vertical_alignment="center", border=True):
        name = say("home-region", number=region.number, share=percent(region.share))
        st.markdown(f"{name}  \n{why}", width="stretch")
        # A box looks for another photo's traces, and a clone has this photo's own.
        if region.kind == "pasted" and st.button(say("home-box-region"), f"region_{region.number}"):
            additions_to(opened).box = region.box
            st.switch_page(BOX)


def _show_scope(case: Case) -> None:
    finding = case.finding
    st.markdown(_joined(wording.scope(case)))
    if len(finding.panels) > 1:
        results = layout_wording.panel_results(finding)
        st.markdown("\n".join(f"- **{name}:** {result}" for name, _, result in results))
    if finding.is_cropped:
        offer_section(sections.CROPPING, say("home-to-cropping"))
    if finding.verdict == "nothing_found":
        st.page_link(BOX, label=say("home-to-box"), icon=":material/crop_free:")


def _joined(sentences: Iterable[Message]) -> str:
    return " ".join(map(str, sentences))

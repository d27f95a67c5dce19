"""Home's answer: what was found, what that is worth and what to do next, beside the photo."""

import streamlit as st

from splicecore.base.scoremap import Region
from splicecore.checking.finding import Finding
from splicecore.copies import wording as copies_wording
from splicecore.provenance.origin import Origin
from splicecore.rendering import (
    clone_wording,
    layout_wording,
    wording,
)
from ui import layers
from ui.session.open_photo import OpenPhoto
from ui.session.second_copy import pairing_of
from ui.session.state import additions_to
from ui.views.home.declaration import remarks_with_verdict
from ui.views.home.views import show_views
from ui.widgets import sections
from ui.widgets.lesson import show_lesson
from ui.widgets.menu import BOX, TWO_COPIES
from ui.widgets.sections import offer_section


def show_answer(opened: OpenPhoto, finding: Finding, origin: Origin) -> None:
    with st.container(key="answer"):
        _show_verdict(opened, finding, origin)
        with st.container(gap="xsmall"):
            show_views(opened, finding)
        with st.container():
            if opened.example:
                show_lesson(opened.example)
            _show_regions(opened, finding)
            if finding.verdict != "cannot_assess":
                _show_scope(finding)


def _show_verdict(opened: OpenPhoto, finding: Finding, origin: Origin) -> None:
    kind = "cannot_tell" if wording.rarely_works(finding) else finding.verdict
    with st.container(key=f"verdict_{kind}"):
        st.header(wording.headline(finding), anchor=False)
        st.markdown(f"{_worth(finding)}\n\n**Next step.** {wording.next_step(finding)}")
        if comparison := pairing_of(opened).comparison:
            difference = copies_wording.headline(comparison.difference)
            st.markdown(f"**Beside the other copy.** {difference}")
        with st.container(horizontal=True, gap="xsmall"):
            if pairing_of(opened).other is None:
                offer_section(sections.SEARCH, "Find an earlier copy", is_primary=True)
            elif st.button("Compare the copies", type="primary"):
                st.switch_page(TWO_COPIES)
            offer_section(sections.STORY, "Use in a story")
            offer_section(sections.REPORT, "Make a report")
        if remarks := remarks_with_verdict(origin):
            st.text(remarks)


def _worth(finding: Finding) -> str:
    if finding.verdict == "cannot_assess":
        return finding.reason or ""
    return f"**{wording.caution(finding)}** {wording.rates_sentence(finding)}"


def _show_regions(opened: OpenPhoto, finding: Finding) -> None:
    """Twins share a card, unless there is something to tell of one that is not so for the other."""
    alike = [group for group in finding.twins if not clone_wording.likely_copies(group)]
    for group in alike:
        names = clone_wording.region_names(group).capitalize()
        st.container(border=True).markdown(f"**{names}** show the same thing.")
    if alike:
        st.caption("The pixels do not say which came first.")
    for region in finding.regions[: layers.MAX_NUMBERS]:
        if not any(region in group for group in alike):
            _show_region(opened, finding, region)
    if (more := len(finding.regions) - layers.MAX_NUMBERS) > 0:
        st.caption(f"The smallest {more} are outlined without a number.")


def _show_region(opened: OpenPhoto, finding: Finding, region: Region) -> None:
    with st.container(horizontal=True, vertical_alignment="center", border=True):
        st.markdown(
            f"**Region {region.number}**, {wording.percent(region.share)} of the photo  \n"
            f"{wording.region_sentence(finding, region)}",
            width="stretch",
        )
        # A box looks for another photo's traces, and a clone has this photo's own.
        if region.kind == "pasted" and st.button("Box this region", key=f"region_{region.number}"):
            additions_to(opened).box = region.box
            st.switch_page(BOX)


def _show_scope(finding: Finding) -> None:
    st.subheader("What was checked", anchor=False)
    st.markdown(" ".join([wording.SCOPE, *layout_wording.summary(finding)]))
    if len(finding.panels) > 1:
        verdicts = layout_wording.panel_verdicts(finding)
        st.markdown("\n".join(f"- **{name}:** {verdict}" for name, _, verdict in verdicts))
    if finding.is_cropped:
        offer_section(sections.CROPPING, "Is a blue frame wrong?")
    st.markdown(wording.BLIND_SPOTS)
    if not finding.regions:
        st.page_link(BOX, label="Doubt one area? Test it with a box", icon=":material/crop_free:")
    with st.expander("Details", type="compact"):
        st.markdown(wording.rates_details(finding))

"""Home's answer: one sentence, the photo with its regions, and what to make of it."""

import streamlit as st

from splicecore.base.scoremap import Region, ScoreMap
from splicecore.detector.finding import Finding
from splicecore.provenance.origin import Origin
from splicecore.reporting import layout_wording, origin_wording, wording
from splicecore.reporting.layout_figure import frames_of
from ui import layers
from ui.session.state import Upload
from ui.widgets.page_frame import BOX, COMPARE
from ui.widgets.picture import show_legend, show_picture

_EXAMPLE_TRUTHS = {
    "found": "This example is spliced.",
    "missed": "This example is spliced, and the check misses it.",
    "quiet": "This example is untouched.",
    "misleading": "This example is untouched.",
}


def show_answer(upload: Upload, finding: Finding, origin: Origin) -> None:
    with st.container(key=f"verdict_{finding.verdict}"):
        st.header(wording.headline(finding), anchor=False)
        if remarks := origin_wording.remarks(origin):
            st.text("\n".join(remarks))
    if upload.example:
        st.info(f"**{_EXAMPLE_TRUTHS[upload.example.kind]}** {upload.example.lesson}")
    picture, words = st.columns([3, 2], gap="medium")
    with picture:
        _show_views(upload, finding)
    with words:
        _show_layout(finding)
        if finding.verdict == "cannot_assess":
            st.markdown(finding.reason)
        else:
            _show_evidence(upload, finding)
        st.subheader("What to do next", anchor=False)
        st.markdown(wording.next_step(finding))
        if finding.verdict != "cannot_assess":
            with st.container(horizontal=True):
                st.page_link(BOX, label="Draw a box", icon=":material/crop_free:")
                st.page_link(COMPARE, label="Compare two more models", icon=":material/compare:")


def _show_layout(finding: Finding) -> None:
    if not (sentences := layout_wording.summary(finding)):
        return
    st.subheader("What was checked", anchor=False)
    st.markdown(" ".join(sentences))
    if len(finding.panels) > 1:
        verdicts = layout_wording.panel_verdicts(finding)
        st.markdown("\n".join(f"- **{name}:** {verdict}" for name, _, verdict in verdicts))
    if finding.is_cropped:
        st.caption("If a blue frame is wrong, open “Correct the crop” below.")


def _show_evidence(upload: Upload, finding: Finding) -> None:
    for region in finding.regions[: layers.MAX_NUMBERS]:
        _show_region(upload, region)
    if (more := len(finding.regions) - layers.MAX_NUMBERS) > 0:
        st.caption(f"The smallest {more} are outlined without a number.")
    st.subheader("How far to trust this", anchor=False)
    st.markdown(wording.rates_sentence(finding))
    st.markdown(wording.BLIND_SPOTS)
    with st.expander("Details"):
        st.markdown(wording.rates_details(finding))


def _show_region(upload: Upload, region: Region) -> None:
    with st.container(horizontal=True, vertical_alignment="center", border=True):
        st.markdown(
            f"**Region {region.number}**, {wording.percent(region.share)} of the photo  \n"
            f"Rests on {wording.cue_names(region)}",
            width="stretch",
        )
        if st.button("Box this region", key=f"region_{region.number}"):
            upload.set_box(region.box)
            st.switch_page(BOX)


@st.fragment
def _show_views(upload: Upload, finding: Finding) -> None:
    maps: dict[str, ScoreMap] = {"check": finding.map, **finding.cues} if finding.map else {}
    titles = {"photo": "Photo"} | {name: wording.MAP_TITLES[name] for name in maps}
    if upload.example and upload.example.spliced:
        titles["truth"] = "What was pasted"
    view = "photo"
    if len(titles) > 1:
        view = st.segmented_control(
            "Show",
            titles,
            default=view,
            required=True,
            format_func=titles.__getitem__,
            key=f"view_{upload.key}",
            label_visibility="collapsed",
        )
    shown = maps.get(view)
    outline, numbers = "", []
    if view == "truth" and upload.example and (mask := upload.example.true_mask()) is not None:
        outline = layers.outline(mask, mask.shape)
    elif finding.map and finding.regions:
        # An outline would cover the very edges that the seam map shows.
        outline = "" if view == "seams" else layers.map_outline(finding.map)
        numbers = layers.numbers(finding.map, finding.regions)
    show_picture(
        "answer_picture",
        f"{titles[view]}. {wording.headline(finding)}",
        upload.area,
        upload.backdrop,
        heat=layers.heat_layer(shown) if shown else None,
        outline=outline,
        numbers=numbers,
        frames=frames_of(finding),
    )
    if shown:
        show_legend(shown)
        st.caption(f"{wording.CUE_MEANINGS[view]} {wording.CAVEAT}")
    elif view == "truth":
        st.caption(
            "The outline is the true paste, known because this example was made for the app."
        )
    elif finding.map:
        share = wording.percent(finding.map.unassessed_share)
        whole = "picture, counting all outside the frames" if finding.is_cropped else "photo"
        st.caption(
            f"{wording.CAVEAT if finding.regions else ''} Not assessed: {share} of the {whole}."
        )

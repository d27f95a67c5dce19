"""The bench: paste a piece of one photo into another, then wear the evidence down."""

from collections.abc import Hashable
from typing import cast

import streamlit as st

from splicecore.base.arrays import BoolArray
from splicecore.base.errors import PhotoError
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.reporting import wording
from splicecore.synthesis.composites import Treatment
from splicecore.synthesis.workshop import MAX_SIDE, Layout, lay_out, splice
from ui.session import work
from ui.session.state import visitor_results
from ui.views.workshop.evidence import Evidence, gather, show_evidence
from ui.views.workshop.sources import Source, choose_source, show_picker, spot

_QUALITIES = {"Lossless": None} | {
    str(quality): quality for quality in (95, 90, 80, 70, 50, 30, 10)
}
_SCALES = {f"{scale:.0%}": scale for scale in (1.0, 0.75, 0.5, 0.35, 0.25)}
_MOST_TRIES = 10


def show_splicing_bench() -> None:
    st.subheader("Cut and paste", anchor=False)
    left, right = st.columns(2)
    with left:
        donor = choose_source("donor", "Cut from this photo. Click on what to cut out.")
    with right:
        host = choose_source("host", "Paste into this photo. Click where it goes.")
    width, height = (
        column.slider(f"{side} of the piece", 10, 70, first, 5, "%d%%") / 100
        for column, side, first in zip(st.columns(2), ("Width", "Height"), (25, 40), strict=True)
    )
    if host is None or donor is None:
        return
    try:
        layout = lay_out(host.size, donor.size, spot("donor"), spot("host"), (width, height))
    except PhotoError as error:
        st.error(str(error))
        return
    with left:
        show_picker("donor", "What to cut out", donor, layout.cut)
    with right:
        show_picker("host", "Where to paste it", host, layout.place)
        if max(host.size) > MAX_SIDE:
            st.caption(f"The photo is large, so we use up to {MAX_SIDE} px round the paste.")
    _show_result(host, donor, layout, _choose_treatment())


def _choose_treatment() -> Treatment:
    st.subheader("Pass it on, and watch the evidence fade", anchor=False)
    st.caption("Chat apps and social networks shrink a photo and save it at about quality 80.")
    left, right = st.columns(2)
    quality = left.select_slider("JPEG quality", _QUALITIES)
    return Treatment(_SCALES[right.select_slider("Size", _SCALES)], _QUALITIES[quality])


def _show_result(host: Source, donor: Source, layout: Layout, treatment: Treatment) -> None:
    paste, recipe = (host.file.sha256, donor.file.sha256, layout), (host, donor, layout, treatment)
    evidence = visitor_results().get((paste, treatment), "Running the detectors", _gather, *recipe)
    show_evidence(evidence)
    _show_tries(paste, treatment, evidence)
    with st.container(horizontal=True):
        name = "practice-splice.png" if treatment.quality is None else "practice-splice.jpg"
        for label, make, file in (
            ("Download your splice", _splice_file, name),
            ("Download its true mask", _mask_file, "practice-mask.png"),
        ):
            st.download_button(label, work.on_click(make, *recipe), file, on_click="ignore")
    for credit in dict.fromkeys(source.credit for source in (host, donor) if source.credit):
        st.caption(credit)


def _show_tries(paste: Hashable, treatment: Treatment, evidence: Evidence) -> None:
    """One row for each quality and size that was tried on this paste."""
    if st.session_state.get("tried_paste") != paste:
        st.session_state.update(tried_paste=paste, tries={})
    tries = cast(dict[Treatment, str], st.session_state["tries"])
    panel = evidence.panels["check"]
    found = "–" if isinstance(panel, str) else wording.percent(panel.overlap.found)
    tries.pop(treatment, None)
    tries[treatment] = (
        f"| {treatment.quality or 'Lossless'} | {treatment.scale:.0%} | "
        f"{wording.VERDICT_LABELS[evidence.verdict]} | {found} |"
    )
    head = ["| Quality | Size | The check | Paste outlined |", "|---|---|---|---|"]
    st.subheader("Your tries with this paste", anchor=False)
    st.markdown("\n".join(head + list(tries.values())[-_MOST_TRIES:]))


def _splice(
    host: Source, donor: Source, layout: Layout, treatment: Treatment
) -> tuple[bytes, BoolArray]:
    return splice(host.file.photo.rgb, donor.file.photo.rgb, layout, treatment)


def _gather(*recipe: *tuple[Source, Source, Layout, Treatment]) -> Evidence:
    data, truth = _splice(*recipe)
    return gather(load_photo(data), truth)


def _splice_file(*recipe: *tuple[Source, Source, Layout, Treatment]) -> bytes:
    return _splice(*recipe)[0]


def _mask_file(*recipe: *tuple[Source, Source, Layout, Treatment]) -> bytes:
    return encode(_splice(*recipe)[1].astype("uint8") * 255, "PNG")

"""The Box page's answer, and the box's map under the zoom."""

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.imaging.encoding import encode
from splicecore.layout import boxes
from splicecore.messages import Message, percent, say
from splicecore.rendering import paper_wording
from splicecore.splicebuster.paper_map import PaperMap
from ui import layers
from ui.session.analyses import ShownMap
from ui.session.open_photo import OpenPhoto
from ui.widgets.downloads import offer_downloads, offer_png
from ui.widgets.picture import show_legend
from ui.widgets.viewer import show_viewer


def show_no_box() -> None:
    st.subheader(say("box-none"), anchor=False)
    st.markdown(say("box-advice"))


def show_refusal(finding: Finding, box: Box, advice: Message) -> None:
    with st.container(key="verdict_cannot_assess"):
        st.subheader(say("box-refused"), anchor=False)
        st.markdown(f"{paper_wording.standing_in(finding, box)} {advice}".strip())


def show_answer(paper_map: PaperMap) -> None:
    statement = paper_map.statement
    tone = "signs_of_editing" if statement.outlines else paper_wording.outcome(statement)
    with st.container(key=f"verdict_{tone}"):
        st.subheader(paper_wording.headline(paper_map), anchor=False)
        st.markdown(paper_wording.explanation(paper_map))
    st.markdown(paper_wording.worth(paper_map))
    with st.expander(say("box-details")):
        st.markdown(paper_wording.details(paper_map))


def show_close_up(
    opened: OpenPhoto, box: Box, shown: ShownMap | None, numbers: list[layers.Number]
) -> None:
    """The box under its map, if it has one."""
    st.caption(say("box-place", **box._asdict()))
    outline = layers.box_outline(box) + (layers.map_outline(shown.map) if shown else "")
    heat = shown.heat if shown else None
    show_viewer(
        "box_picture",
        say("box-close-up"),
        opened,
        heat=heat,
        outline=outline,
        numbers=numbers,
        start=boxes.grown(box, min(box.width, box.height) // 8),
    )
    if shown:
        unassessed = percent(layers.unassessed_share(shown.map, box))
        show_legend(shown.map, None, say("box-unassessed", share=unassessed))
        st.caption(say("box-colours"))
    with st.container(horizontal=True):
        if shown:
            offer_downloads(opened, shown.map)
        offer_png(
            opened,
            say("box-download-crop"),
            "crop",
            lambda: encode(opened.photo.rgb[box.slices], "PNG"),
        )

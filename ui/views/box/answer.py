"""The Box page's answer, and the box's map under the zoom."""

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.imaging.encoding import encode
from splicecore.rendering import paper_wording, wording
from splicecore.splicebuster.paper_map import PaperMap
from ui import layers
from ui.session.analyses import ShownMap
from ui.session.open_photo import OpenPhoto
from ui.widgets.downloads import offer_downloads, offer_png
from ui.widgets.picture import show_legend
from ui.widgets.viewer import show_viewer


def show_no_box() -> None:
    st.subheader("No box yet", anchor=False)
    st.markdown(
        "Draw round all that you doubt, and leave as much of the rest outside as you can. The "
        "evidence inside the box is then weighed against the rest of the photo."
    )


def show_refusal(finding: Finding, box: Box, advice: str) -> None:
    with st.container(key="verdict_cannot_assess"):
        st.subheader("This box cannot be tested.", anchor=False)
        st.markdown(f"{paper_wording.standing_in(finding, box)} {advice}".strip())


def show_answer(paper_map: PaperMap) -> None:
    statement = paper_map.statement
    with st.container(key=f"verdict_{'inconsistent' if statement.outlines else statement.answer}"):
        st.subheader(paper_wording.headline(paper_map), anchor=False)
        st.markdown(paper_wording.explanation(paper_map))
    st.markdown(paper_wording.worth(paper_map))
    with st.expander("Details"):
        st.markdown(paper_wording.details(paper_map))


def show_close_up(opened: OpenPhoto, box: Box, shown: ShownMap | None) -> None:
    """The box under its map, if it has one."""
    st.caption(f"{box.width}×{box.height} px, {box.left} from the left and {box.top} from the top")
    outline = layers.box_outline(box) + (layers.map_outline(shown.map) if shown else "")
    heat = shown.heat if shown else None
    show_viewer("box_picture", "The box, close up", opened, heat=heat, outline=outline, start=box)
    if shown:
        unassessed = wording.percent(layers.unassessed_share(shown.map, box))
        show_legend(shown.map, None, f"not assessed: outside, and {unassessed} of the box")
        st.caption(paper_wording.BOX_COLOURS)
    with st.container(horizontal=True):
        if shown:
            offer_downloads(opened, shown.map)
        offer_png(
            opened, "Download crop", "crop", lambda: encode(opened.photo.rgb[box.slices], "PNG")
        )

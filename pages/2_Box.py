"""Splicebuster's supervised mode: test one area against the rest."""

import streamlit as st

from splicecore.rendering import paper_wording
from ui.session import analyses
from ui.session.state import additions_to
from ui.views.box import answer, controls
from ui.views.box.canvas import show_canvas
from ui.views.box.references import offer_references
from ui.widgets.main_verdict import show_main_verdict
from ui.widgets.page_frame import page_frame

if opened := page_frame(
    "Test an area with a box", "Draw round one area that you doubt, and see whether it fits."
):
    finding = analyses.finding(opened)
    # On a phone these follow each other in this order, so the answer is right under the photo.
    drawing, words = st.columns(2, gap="medium")
    options, close_up = st.columns(2, gap="medium")
    with drawing:
        show_canvas(opened)
    with options:
        controls.offer_suggestion(opened, finding)
        controls.offer_coordinates(opened)
        controls.offer_features(opened)
        has_unlike_reference = offer_references(opened)
    shown, box = None, additions_to(opened).box
    with words:
        with st.container(key="box_answer"):
            if box is None:
                answer.show_no_box()
            elif isinstance(tested := analyses.box_map(opened, box, finding), str):
                answer.show_refusal(finding, box, tested)
            else:
                shown = tested
                answer.show_answer(shown.map)
        if has_unlike_reference:
            st.warning(paper_wording.UNLIKE_REFERENCES)
        show_main_verdict(finding)
    if box:
        with close_up:
            answer.show_close_up(opened, box, shown)

"""Splicebuster's supervised mode: test one area against the rest."""

import streamlit as st

from splicecore.messages import Message, say
from ui import layers
from ui.session import analyses
from ui.session.state import additions_to
from ui.views.box import answer, controls
from ui.views.box.canvas import show_canvas
from ui.views.box.references import offer_references
from ui.widgets.main_verdict import show_main_verdict
from ui.widgets.page_frame import page_frame

if opened := page_frame(say("box-title"), say("box-lead")):
    case = analyses.case(opened)
    finding, numbers = case.finding, layers.numbers_of(case.finding)
    # On a phone these follow each other in this order, so the answer is right under the photo.
    drawing, words = st.columns(2, gap="medium")
    options, close_up = st.columns(2, gap="medium")
    with drawing:
        show_canvas(opened, numbers)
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
            elif isinstance(tested := analyses.box_map(opened, box, finding), Message):
                answer.show_refusal(finding, box, tested)
            else:
                shown = tested
                answer.show_answer(shown.map)
        if has_unlike_reference:
            st.warning(say("box-unlike-references"))
        show_main_verdict(case)
    if box:
        with close_up:
            answer.show_close_up(opened, box, shown, numbers)

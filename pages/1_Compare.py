"""Splicebuster's two blind models, side by side."""

import streamlit as st

from splicecore.messages import Message, say
from ui.session import analyses
from ui.views.compare.maps import show_comparison
from ui.widgets.main_verdict import show_main_verdict
from ui.widgets.page_frame import page_frame

if opened := page_frame(say("blind-title"), say("blind-lead")):
    case = analyses.case(opened)
    maps = analyses.blind_maps(opened, case.finding)
    show_main_verdict(case)
    if isinstance(maps, Message):
        st.warning(str(maps))
    else:
        show_comparison(opened, maps)

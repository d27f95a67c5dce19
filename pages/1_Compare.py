"""Splicebuster's two blind models, side by side."""

import streamlit as st

from ui.session import analyses
from ui.views.compare.maps import show_comparison
from ui.widgets.page_frame import page_frame

if upload := page_frame("Compare two models"):
    maps = analyses.blind_maps(upload)
    if isinstance(maps, str):
        st.warning(maps)
    else:
        show_comparison(upload, maps)

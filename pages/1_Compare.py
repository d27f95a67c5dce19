"""Splicebuster's two blind models, side by side."""

import streamlit as st

from ui import analyses
from ui.compare import show_comparison
from ui.frame import page_frame

if upload := page_frame("Compare two models"):
    maps = analyses.blind_maps(upload)
    if isinstance(maps, str):
        st.warning(maps)
    else:
        show_comparison(upload, maps)

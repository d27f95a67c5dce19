"""Splicebuster's supervised mode: test one area against the rest."""

import streamlit as st

from ui import box
from ui.canvas import show_canvas
from ui.frame import page_frame
from ui.references import offer_references

if upload := page_frame("Test an area with a box"):
    drawing, result = st.columns(2, gap="medium")
    with drawing:
        st.subheader("Draw round the area that you doubt", anchor=False)
        show_canvas(upload)
        st.caption("Drag to draw. Drag the box to move it, or a corner to resize it.")
        box.offer_suggestion(upload)
        box.offer_coordinates(upload)
        features = box.choose_features()
        offer_references(upload)
    with result:
        shown = box.show_result(upload, features)
    box.show_crop(upload, shown)

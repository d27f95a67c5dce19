"""Splicebuster's supervised mode: test one area against the rest."""

import streamlit as st

from ui.views.box import controls
from ui.views.box.canvas import show_canvas
from ui.views.box.references import offer_references
from ui.widgets.page_frame import page_frame

if upload := page_frame("Test an area with a box"):
    drawing, result = st.columns(2, gap="medium")
    with drawing:
        st.subheader("Draw round the area that you doubt", anchor=False)
        show_canvas(upload)
        st.caption("Drag to draw. Drag the box to move it, or a corner to resize it.")
        controls.offer_suggestion(upload)
        controls.offer_coordinates(upload)
        features = controls.choose_features()
        offer_references(upload)
    with result:
        shown = controls.show_result(upload, features)
    controls.show_crop(upload, shown)

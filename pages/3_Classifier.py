"""The GKSWF classifier's call on the whole photo, and what it is worth."""

import streamlit as st

from ui.views import classifier
from ui.widgets.page_frame import page_frame, section

if upload := page_frame(
    "Whole-photo classifier", "A weak second opinion: does the photo's texture look spliced?"
):
    own = classifier.own_model()
    result = classifier.classified(upload, own)
    if isinstance(result, str):
        st.warning(result)
    else:
        classifier.show_call(result.call, own)
        classifier.show_textures(result)
        classifier.show_charts(result.call, own)
        section(upload, "The 12 features", classifier.show_features, result.call)
    classifier.offer_own_model()

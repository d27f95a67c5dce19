"""The GKSWF classifier on the whole photo, and what it is worth."""

import streamlit as st

from splicecore.messages import Message, say
from ui.views.classifier.answer import show_answer
from ui.views.classifier.classifying import classified
from ui.views.classifier.details import show_details, show_textures
from ui.views.classifier.own_model import offer_own_model, own_model
from ui.widgets.page_frame import page_frame
from ui.widgets.sections import section

if opened := page_frame(say("classifier-title"), say("classifier-lead")):
    own = own_model()
    result = classified(opened, own)
    if isinstance(result, Message):
        st.warning(str(result))
    else:
        show_answer(opened, result, own)
        show_textures(result)
        section(opened, "classifier-details", show_details, result)
    offer_own_model()

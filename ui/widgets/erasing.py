"""Erasing all of a tab's work before it expires."""

import streamlit as st

from splicecore.messages import say
from ui.session.state import erase_everything


def offer_erasing() -> None:
    st.caption(say("app-erase-about"))
    if st.button(say("app-erase"), on_click=erase_everything):
        st.success(say("app-erased"))

"""Home's verdict, for a page that shows another method beside it."""

import streamlit as st

from splicecore.checking.finding import Finding
from splicecore.rendering import wording
from ui.widgets.menu import HOME


def show_main_verdict(finding: Finding) -> None:
    with st.container(gap=None):
        st.markdown(f"**The main check says:** {wording.headline(finding)}")
        st.page_link(HOME, label="Go to “Check a photo”", icon=":material/arrow_back:")

"""Home's answer, for a page that shows another method beside it."""

import streamlit as st

from splicecore.cases.case import Case
from splicecore.messages import say
from splicecore.rendering import wording
from ui.widgets.menu import HOME


def show_main_verdict(case: Case) -> None:
    with st.container(gap=None):
        answer, finding = wording.label(case.answer), wording.findings(case)[0]
        st.markdown(say("home-elsewhere", answer=answer, finding=finding))
        st.page_link(HOME, label=say("home-go-back"), icon=":material/arrow_back:")

"""Home's first screen: the picture, and beside it the answer in at most 60 words."""

import streamlit as st

from splicecore.cases.case import Case
from splicecore.messages import say
from splicecore.rendering import brief, conclusion, wording
from splicecore.rendering.rendering import excerpt
from ui.session.open_photo import OpenPhoto
from ui.session.state import additions_to
from ui.views.home.queue import offer_steps
from ui.views.home.views import show_views
from ui.widgets import sections
from ui.widgets.lesson import show_lesson
from ui.widgets.menu import TWO_COPIES
from ui.widgets.sections import offer_section


def show_answer(opened: OpenPhoto, case: Case) -> None:
    with st.container(key="answer"):
        _show_card(case)
        with st.container(gap="xsmall", key="answer_views"):
            show_views(opened, case)
        with st.container():
            offer_steps(opened)
            _show_conclusion(opened)
            if opened.example:
                show_lesson(opened.example)


def _show_conclusion(opened: OpenPhoto) -> None:
    added = additions_to(opened)
    if not added.is_concluded:
        st.empty()  # In its place, so that what follows does not move.
        return
    with st.container(border=True, gap="xsmall"):
        st.text(str(conclusion.heading(added)))
        st.markdown(f"**{conclusion.outcome(added)}**" if added.outcome else "")
        st.text(excerpt(added.conclusion, 200))


def _show_card(case: Case) -> None:
    with st.container(key=f"verdict_{case.answer}", gap="xsmall"):
        st.header(str(wording.label(case.answer)), anchor=False)
        st.markdown(f"**{brief.finding(case)}**")
        st.markdown(" ".join(map(str, brief.worth(case))))
        if also := brief.also(case):
            st.markdown(str(also))
        if byline := brief.byline(case):
            st.text(byline)
        with st.container(horizontal=True, gap="xsmall", key="next_step"):
            step = brief.next_step(case)
            label = say(f"brief-next-{step}")
            if step != "compare":
                offer_section(sections.SEARCH, label, is_primary=True)
            elif st.button(label, type="primary"):
                st.switch_page(TWO_COPIES)
            offer_section(sections.CONCLUSION, say("home-to-conclusion"))
            offer_section(sections.DETAILS, say("home-to-details"))

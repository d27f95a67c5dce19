"""Home: the answer first, and detail on request."""

import streamlit as st

from splicecore.messages import say
from ui.session import analyses
from ui.views.home.answer import show_answer
from ui.views.home.cropping import offer_cropping
from ui.views.home.facts import show_facts
from ui.views.home.planting import offer_planting_test
from ui.views.home.report import deliver_report, offer_report
from ui.views.home.search import offer_search
from ui.views.home.story import offer_story
from ui.widgets import sections
from ui.widgets.page_frame import page_frame
from ui.widgets.sections import section

if opened := page_frame(say("home-title"), say("home-purpose")):
    case = analyses.case(opened)
    show_answer(opened, case)
    with st.container(gap="xsmall"):
        st.subheader(say("home-further"), anchor=False)
        section(opened, sections.SEARCH, offer_search, case)
        section(opened, "home-section-facts", show_facts)
        section(opened, "home-section-planting", offer_planting_test)
        section(opened, sections.CROPPING, offer_cropping, case.finding)
        section(opened, sections.STORY, offer_story, case)
        section(opened, sections.REPORT, offer_report, case)
    deliver_report(opened, case)

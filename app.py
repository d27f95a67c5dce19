"""Home: the answer first, and detail on request."""

import streamlit as st

from splicecore.messages import say
from ui.views.home.answer import show_answer
from ui.views.home.conclusion import offer_conclusion
from ui.views.home.cropping import offer_cropping
from ui.views.home.details import show_details
from ui.views.home.facts import show_facts
from ui.views.home.first_look import case_after_first_look
from ui.views.home.queue import open_wanted
from ui.views.home.report import deliver_report, offer_report
from ui.views.home.saving import tell_of_saved_case
from ui.views.home.search import offer_search
from ui.views.home.story import offer_story
from ui.widgets import sections
from ui.widgets.page_frame import page_frame
from ui.widgets.sections import section

open_wanted()
if opened := page_frame(say("home-title"), say("home-purpose")):
    case = case_after_first_look(opened)
    tell_of_saved_case(opened, case)
    show_answer(opened, case)
    with st.container(gap="xsmall", key="folds"):
        section(opened, sections.SEARCH, offer_search, case)
        section(opened, sections.DETAILS, show_details, case)
        section(opened, "home-section-facts", show_facts)
        section(opened, sections.CONCLUSION, offer_conclusion, case)
        section(opened, sections.REPORT, offer_report, case)
        section(opened, sections.STORY, offer_story, case)
        section(opened, sections.CROPPING, offer_cropping, case.finding)
    deliver_report(opened, case)

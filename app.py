"""Home: the answer first, and detail on request."""

import streamlit as st

from ui.session import analyses
from ui.views.home.answer import show_answer
from ui.views.home.cropping import offer_cropping
from ui.views.home.declaration import origin_of, show_declaration
from ui.views.home.facts import show_facts
from ui.views.home.planting import offer_planting_test
from ui.views.home.report import deliver_report, offer_report
from ui.views.home.report_story import offer_story
from ui.views.home.search import offer_search
from ui.widgets import sections
from ui.widgets.page_frame import page_frame
from ui.widgets.sections import section

opened = page_frame(
    "Check a photo", "See whether part of a photo was pasted in or cloned, and where."
)
if opened and (origin := origin_of(opened)):
    show_declaration(origin)
    finding = analyses.finding(opened)
    show_answer(opened, finding, origin)
    with st.container(gap="xsmall"):
        st.subheader("Go further", anchor=False)
        section(opened, sections.SEARCH, offer_search, finding)
        section(opened, "File facts", show_facts)
        section(opened, "Would a splice show in this photo?", offer_planting_test)
        section(opened, sections.CROPPING, offer_cropping, finding)
        section(opened, sections.STORY, offer_story, finding, origin)
        section(opened, sections.REPORT, offer_report, finding)
    deliver_report(opened, finding)

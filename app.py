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

upload = page_frame(
    "Check a photo", "See whether part of a photo was pasted in or cloned, and where."
)
if upload and (origin := origin_of(upload)):
    show_declaration(origin)
    finding = analyses.finding(upload)
    show_answer(upload, finding, origin)
    with st.container(gap="xsmall"):
        st.subheader("Go further", anchor=False)
        section(upload, sections.SEARCH, offer_search, finding)
        section(upload, "File facts", show_facts)
        section(upload, "Would a splice show in this photo?", offer_planting_test)
        section(upload, sections.CROPPING, offer_cropping, finding)
        section(upload, sections.STORY, offer_story, finding, origin)
        section(upload, sections.REPORT, offer_report, finding)
    deliver_report(upload, finding)

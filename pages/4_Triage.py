"""Triage: many photos at once, the most suspect first."""

import streamlit as st

from ui.views.triage.checking import check_waiting
from ui.views.triage.listing import receive_files
from ui.views.triage.ranking import show_ranking
from ui.widgets.page_frame import page_header

page_header("Triage many photos", "Check a batch at once, and see which to look at first.")
if listing := receive_files():
    progress_area = st.container()
    show_ranking(listing)
    check_waiting(listing.files, progress_area)

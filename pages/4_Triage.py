"""Triage: many photos at once, the most suspect first."""

import streamlit as st

from ui.views.triage import check_waiting, receive_files, show_ranking
from ui.widgets.page_frame import page_header

page_header("Triage many photos", "Check a batch at once, and see which to look at first.")
files = receive_files()
if files.entries:
    progress_area = st.container()
    show_ranking(files)
    check_waiting(files, progress_area)

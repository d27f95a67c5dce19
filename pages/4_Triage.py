"""Triage: many photos at once, the most suspect first."""

import streamlit as st

from splicecore.messages import say
from ui.session.state import all_additions
from ui.views.triage.checking import check_waiting
from ui.views.triage.listing import receive_files
from ui.views.triage.ranking import show_ranking
from ui.widgets.page_frame import page_header

page_header(say("triage-title"), say("triage-purpose"))
if listing := receive_files():
    listing.files.follow_crops(all_additions())
    progress_area = st.container()
    show_ranking(listing)
    check_waiting(listing.files, progress_area)

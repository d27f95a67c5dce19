"""Practice on photos whose truth is known."""

import streamlit as st

from ui.views.workshop.guessing import show_guessing_round
from ui.views.workshop.splicing import show_splicing_bench
from ui.widgets.page_frame import page_header

page_header("Workshop", "Learn what the detectors see and miss, on photos whose truth you know.")
guess, make = st.tabs(["1. Guess first", "2. Make a splice"], key="exercise", on_change="rerun")
if guess.open:
    with guess:
        show_guessing_round()
if make.open:
    with make:
        show_splicing_bench()

"""Practice on photos whose truth is known."""

import streamlit as st

from ui.frame import page_header
from ui.workshop.guessing import show_guessing_round
from ui.workshop.splicing import show_splicing_bench

page_header("Workshop", "Learn what the detectors see and miss, on photos whose truth you know.")
guess, make = st.tabs(["1. Guess first", "2. Make a splice"], key="exercise", on_change="rerun")
if guess.open:
    with guess:
        show_guessing_round()
if make.open:
    with make:
        show_splicing_bench()

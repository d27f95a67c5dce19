"""Practice on photos whose truth is known."""

import streamlit as st

from ui.session.state import kept
from ui.views.workshop.bench import Exercise
from ui.views.workshop.guessing import show_guessing_round
from ui.views.workshop.splicing import show_splicing_bench
from ui.widgets.page_frame import page_header

EXERCISES = {"1. Guess first": show_guessing_round, "2. Make a splice": show_splicing_bench}


def keep_exercise() -> None:
    kept(Exercise).number = list(EXERCISES).index(st.session_state["exercise"])


page_header("Practise", "Learn what the check sees and misses, on photos whose truth you know.")
st.session_state["exercise"] = list(EXERCISES)[kept(Exercise).number]
tabs = st.tabs(list(EXERCISES), key="exercise", on_change=keep_exercise)
for tab, show in zip(tabs, EXERCISES.values(), strict=True):
    if tab.open:
        with tab:
            show()

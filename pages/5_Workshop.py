"""Practice on photos whose truth is known."""

import streamlit as st

from splicecore.messages import say
from ui.session.state import kept
from ui.views.workshop.bench import Exercise
from ui.views.workshop.guessing import show_guessing_round
from ui.views.workshop.splicing import show_splicing_bench
from ui.widgets.page_frame import page_header

TITLES = [say("workshop-round"), say("workshop-bench")]


def keep_exercise() -> None:
    kept(Exercise).number = TITLES.index(st.session_state["exercise"])


page_header(say("workshop-title"), say("workshop-lead"))
st.session_state["exercise"] = TITLES[kept(Exercise).number]
tabs = st.tabs(TITLES, key="exercise", on_change=keep_exercise)
for tab, show in zip(tabs, (show_guessing_round, show_splicing_bench), strict=True):
    if tab.open:
        with tab:
            show()

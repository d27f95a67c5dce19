"""The notice for a ZIP that does not state how its names are encoded, and the choice of how."""

import streamlit as st

from splicecore.base.printable import printable
from splicecore.batch.triage import Triage, UnstatedNames
from splicecore.batch.zip_names import CODE_PAGES, spelled
from splicecore.messages import say

_LONGEST_SAMPLE = 30


def offer_code_pages(files: Triage) -> None:
    """One choice for each such ZIP in the list, and nothing if there is none."""
    with st.container():  # always there, so that what follows keeps its place
        if any(unstated.code_page is None for unstated in files.unstated_names):
            st.warning(say("widgets-names-garbled"))
        for unstated in files.unstated_names:
            _offer_choice(unstated)


def _offer_choice(unstated: UnstatedNames) -> None:
    key = f"code_page_{unstated.key}"
    sample = max(unstated.names.values(), key=lambda name: sum(byte > 127 for byte in name))

    def label(code_page: str) -> str:
        name = printable(spelled(sample, code_page))[-_LONGEST_SAMPLE:]
        return say(
            "widgets-code-page-option", script=CODE_PAGES[code_page], code=code_page, sample=name
        )

    st.session_state[key] = unstated.code_page  # the widget forgets it on another page
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text(say("widgets-names-in", zip=printable(unstated.zip_name)))
        st.selectbox(
            say("widgets-code-page"),
            list(CODE_PAGES),
            index=None,
            format_func=label,
            key=key,
            on_change=lambda: unstated.choose(st.session_state[key]),
            placeholder=say("widgets-code-page-choose"),
            label_visibility="collapsed",
            width=440,
        )

"""What is known of an example, beside what the app makes of it."""

import streamlit as st

from splicecore.messages import say
from splicecore.synthesis.examples import Example


def show_lesson(example: Example) -> None:
    st.info(f"**{example.truth}** {example.lesson}")
    with st.expander(say("examples-credit"), type="compact"):
        st.caption(example.credit)

"""Home's section in which the user carries a case to its end: a claim, a conclusion and a name."""

import streamlit as st

from splicecore.cases.additions import OUTCOMES, Additions
from splicecore.cases.case import Case
from splicecore.messages import say
from splicecore.rendering import conclusion
from ui.session.open_photo import OpenPhoto
from ui.session.state import additions_to
from ui.views.home.reviewing import offer_review
from ui.views.home.saving import offer_saving
from ui.widgets import sections
from ui.widgets.notes import ask_for_text
from ui.widgets.sections import offer_section

_MOST_LETTERS = 80


def offer_conclusion(opened: OpenPhoto, case: Case) -> None:
    added = additions_to(opened)
    grounds, result = st.columns(2, gap="large")
    with grounds:
        ask_for_text(opened, "claim")
        offer_review(opened, case)
    with result:
        _offer_outcomes(opened, added)
        ask_for_text(opened, "conclusion")
        _offer_signature(opened, added)
        with st.container(horizontal=True, gap="xsmall"):
            offer_section(sections.REPORT, say("home-to-report"))
            offer_section(sections.STORY, say("home-to-story"))
            offer_saving(opened, case, "save_with_conclusion")


def _offer_outcomes(opened: OpenPhoto, added: Additions) -> None:
    key = f"outcome_{opened.key}"

    def choose() -> None:
        chosen = st.session_state[key]
        added.outcome = chosen if chosen in OUTCOMES else None

    st.session_state[key] = added.outcome or "open"
    st.radio(
        say("conclusion-choose"),
        ["open", *OUTCOMES],
        format_func=lambda outcome: say(f"conclusion-outcome-{outcome}"),
        key=key,
        on_change=choose,
    )


def _offer_signature(opened: OpenPhoto, added: Additions) -> None:
    """The name is signed in the script, after every field's callback has had its turn."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input(say("conclusion-name"), key="signer", max_chars=_MOST_LETTERS).strip()
        is_pressed = st.button(say("conclusion-sign"), f"sign_{opened.key}", type="primary")
    if is_pressed and name and added.is_concluded:
        added.sign(name)
    elif is_pressed:
        st.error(say("conclusion-needs-conclusion"))
    if is_pressed and added.signed:
        st.rerun()  # The answer above shows the signature too.
    if added.signed:
        st.text(f"✓ {conclusion.heading(added)}")
    elif added.signature:
        st.warning(say("conclusion-signature-stale"))

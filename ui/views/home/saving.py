"""Saving the case as one file, and what is told of one that was opened."""

import streamlit as st

from splicecore.cases.case import Case
from splicecore.cases.saving import ENDING, is_too_large, save_case
from splicecore.messages import say
from splicecore.rendering import wording
from ui.session import saved_cases, work
from ui.session.open_photo import OpenPhoto
from ui.session.saved_cases import Reopened
from ui.session.state import kept
from ui.widgets.notes import refill_texts


def offer_saving(opened: OpenPhoto, case: Case, key: str) -> None:
    """A plain button's click arrives together with a text that was still being typed."""
    if st.button(say("conclusion-save"), key):
        st.dialog(say("conclusion-save"))(_offer_file)(opened, case)


def _offer_file(opened: OpenPhoto, case: Case) -> None:
    saved = saved_cases.gather(opened, case)
    if is_too_large(saved):
        st.error(say("saved-too-large"))
        return
    st.markdown(say("conclusion-save-why"))
    if any(file and file.time is not None for file in (saved.picture, saved.other)):
        st.markdown(say("sources-saved-video"))
    file, name = work.on_click(save_case, saved), opened.stem + ENDING
    st.download_button(say("saved-download"), file, name, type="primary", on_click="ignore")


def tell_of_saved_case(opened: OpenPhoto, case: Case) -> None:
    def swap() -> None:
        saved_cases.use_next_version(opened)
        refill_texts(opened)

    reopened = kept(Reopened, opened)
    with st.container(key="saved_messages"):
        if reopened.answer and reopened.answer != case.answer:
            st.warning(say("saved-other-answer", answer=wording.label(reopened.answer)))
        if (total := len(saved_cases.versions_of(opened))) > 1:
            st.info(say("saved-versions", total=total, at=saved_cases.version_in_use(opened)))
            st.button(say("saved-next-version"), on_click=swap)

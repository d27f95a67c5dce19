"""What Home shows while a new photo is examined: the picture, and what its file declares."""

from contextlib import suppress
from dataclasses import dataclass

import streamlit as st

from splicecore.cases.case import Case
from splicecore.messages import say
from splicecore.provenance import wording
from splicecore.provenance.origin import origin_of
from splicecore.provenance.trust import TrustListError
from ui.session import analyses
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import kept
from ui.widgets.picture import show_picture


@dataclass
class _Examined(PageWork):
    is_done: bool = False

    def release(self) -> None:
        self.is_done = False


def case_after_first_look(opened: OpenPhoto) -> Case:
    examined = kept(_Examined, opened)
    with st.container(key="first_look"):
        declared, picture = st.empty(), st.empty()
        if not examined.is_done:
            with picture.container(key="first_picture"):
                show_picture("first_photo", say("home-view-photo"), opened.area, opened.backdrop)
            with declared.container(), suppress(TrustListError):  # The case tells the cause.
                _show_declared(opened)
        case = analyses.case(opened)
        examined.is_done = True
        declared.empty()
        picture.empty()
    return case


def _show_declared(opened: OpenPhoto) -> None:
    origin = origin_of(opened.photo)
    if statement := origin.statement:
        st.markdown(f"**{wording.headline(statement)}**")
        st.markdown(say("declared-short-caveat", signature=statement.signature))
    if remark := wording.credentials_remark(origin):
        st.markdown(str(remark))

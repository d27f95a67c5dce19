"""What the file declares of its own making, which Home tells before its verdict on the pixels."""

from dataclasses import dataclass

import streamlit as st

from splicecore.messages import say
from splicecore.provenance import wording as origin_wording
from splicecore.provenance.origin import Origin, read_origin
from splicecore.provenance.trust import TrustListError
from splicecore.rendering.rendering import render
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import kept


@dataclass
class _Declared(PageWork):
    origin: Origin | None = None

    def release(self) -> None:
        self.origin = None


def origin_of(opened: OpenPhoto) -> Origin | None:
    """None, after an error on the page, if the server was given trust lists that it cannot read.

    It takes milliseconds, so it does not wait in the queue behind other visitors' analyses.
    """
    declared = kept(_Declared, opened)
    try:
        declared.origin = declared.origin or read_origin(opened.data)
    except TrustListError as error:
        st.error(str(error))
    return declared.origin


def show_declaration(origin: Origin) -> None:
    """The file's statement as a headline, if it makes one; or else that its seal is broken."""
    if statement := origin.statement:
        with st.container(key="verdict_declared"):
            st.header(str(origin_wording.headline(statement)), anchor=False)
            st.html(render("statement.html", statement=statement, with_location=True))
    elif _leads_with_credentials(origin):
        with st.container(key="verdict_declared"):
            st.header(say("origin-broken-credentials"), anchor=False)
            st.text(str(origin_wording.status(origin.credentials)))


def remarks_with_verdict(origin: Origin) -> str:
    """What `show_declaration` has left unsaid."""
    if _leads_with_credentials(origin):
        return str(origin_wording.no_label(origin))
    return "\n".join(map(str, origin_wording.remarks(origin)))


def _leads_with_credentials(origin: Origin) -> bool:
    return origin.statement is None and origin.credentials.status == "broken"

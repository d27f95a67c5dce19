"""What the file declares of its own making, which Home tells before its verdict on the pixels."""

import streamlit as st

from splicecore.provenance.origin import Origin, read_origin
from splicecore.provenance.trust import TrustListError
from splicecore.reporting import origin_wording
from splicecore.reporting.rendering import render
from ui.session.state import Upload


def origin_of(upload: Upload) -> Origin | None:
    """None, after an error on the page, if the server was given trust lists that it cannot read.

    It takes milliseconds, so it does not wait in the queue behind other visitors' analyses.
    """
    try:
        return upload.kept("origin", lambda: read_origin(upload.data))
    except TrustListError as error:
        st.error(str(error))
        return None


def show_declaration(origin: Origin) -> None:
    """The file's statement as a headline, if it makes one."""
    if statement := origin.statement:
        with st.container(key="verdict_declared"):
            st.header(origin_wording.headline(statement), anchor=False)
            st.html(render("statement.html", statement=statement))

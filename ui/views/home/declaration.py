"""What the file declares of its own making, which Home tells before its verdict on the pixels."""

import weakref
from pathlib import Path

import streamlit as st

from splicecore.provenance.origin import Origin, read_origin
from splicecore.provenance.trust import TrustListError
from splicecore.reporting import origin_wording
from splicecore.reporting.rendering import render
from ui.session.state import Upload

_origins: weakref.WeakKeyDictionary[Upload, Origin] = weakref.WeakKeyDictionary()


def origin_of(upload: Upload) -> Origin | None:
    """None, after an error on the page, if the server was given trust lists that it cannot read.

    It takes milliseconds, so it does not wait in the queue behind other visitors' analyses.
    """
    if upload not in _origins:
        try:
            _origins[upload] = read_origin(upload.data)
        except TrustListError as error:
            st.error(str(error))
            return None
    return _origins[upload]


def show_declaration(origin: Origin) -> None:
    """The file's statement as a headline, if it makes one."""
    if statement := origin.statement:
        st.html(Path(__file__).with_name("declaration.css"))
        with st.container(key="verdict_declared"):
            st.header(origin_wording.headline(statement), anchor=False)
            st.html(render("statement.html", statement=statement))

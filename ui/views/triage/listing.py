"""Adding to the visitor's list, clearing it and taking that back."""

import streamlit as st

from splicecore.batch import archive, triage
from splicecore.batch.triage import Triage
from splicecore.imaging import loading
from splicecore.messages import Message, say
from ui.session.listing import Listing, Listings
from ui.session.open_photo import current_photo
from ui.session.state import all_additions, kept
from ui.widgets.code_pages import offer_code_pages
from ui.widgets.uploader import inbox


def receive_files() -> Listing:
    """The uploader, and the visitor's list with all that has arrived through it."""
    inbox(
        say("triage-drop"),
        "triage_files",
        lambda files: _files_to_add_to().add(files),
        several=True,
        visibility="collapsed" if kept(Listings).current else "visible",
        on_refused=lambda name, cause: _files_to_add_to().refuse(
            name, Message("triage-refused", cause=cause)
        ),
    )
    listing = kept(Listings).current
    with st.container():
        if not listing:
            st.caption(f"{say('sources-formats')} {_limits()}")
            _offer_undo()
    offer_code_pages(listing.files)
    return listing


def clear() -> None:
    lists = kept(Listings)
    if lists.current:  # A double click must not undo the undo.
        lists.current, lists.cleared = Listing(), lists.current


def _limits() -> str:
    return say(
        "triage-limits",
        files=triage.MAX_FILES,
        held=triage.MAX_HELD_BYTES / 1e6,
        each=loading.MAX_BYTES / 1e6,
        unpacked=archive.MAX_UNPACKED_BYTES / 1e9,
    )


def _files_to_add_to() -> Triage:
    lists = kept(Listings)
    lists.cleared = Listing()
    return lists.current.files


def _offer_undo() -> None:
    if not kept(Listings).cleared:
        return
    st.info(say("triage-cleared"))
    with st.container(horizontal=True):
        st.button(say("triage-undo"), type="primary", on_click=_undo)
        st.button(say("triage-erase"), on_click=_erase)


def _undo() -> None:
    lists = kept(Listings)
    if lists.cleared:
        lists.current, lists.cleared = lists.cleared, Listing()


def _erase() -> None:
    """With all that was added to the photos opened from it, but for one that is still open."""
    lists, opened = kept(Listings), current_photo()
    for sha256 in lists.cleared.opened.values():
        if not (opened and opened.sha256 == sha256):
            all_additions().pop(sha256, None)
    lists.cleared = Listing()

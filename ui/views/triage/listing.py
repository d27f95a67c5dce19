"""The visitor's list with their place in it: adding to it, clearing it and taking that back."""

from dataclasses import dataclass, field

import streamlit as st

from splicecore.batch import archive, triage
from splicecore.batch.triage import Entry, Triage
from splicecore.imaging import loading
from ui.session.state import Notes, forget, keep, kept
from ui.widgets.code_pages import offer_code_pages
from ui.widgets.uploader import inbox

_CURRENT, _CLEARED = "triage", "cleared_triage"
_LIMITS = (
    f"Up to {triage.MAX_FILES} files and {triage.MAX_HELD_BYTES / 1e6:.0f} MB in all. "
    f"A file or ZIP may have {loading.MAX_BYTES / 1e6:.0f} MB, and a ZIP may unpack to "
    f"{archive.MAX_UNPACKED_BYTES / 1e9:.0f} GB. They stay in memory and are not saved."
)


@dataclass(eq=False)
class Listing:
    files: Triage = field(default_factory=Triage)
    order: str = "suspicion"
    """A key of `table.ORDERS`."""
    opened: dict[Entry, Notes] = field(default_factory=dict)
    """The files that the visitor has looked at, with their notes on each."""
    place: Entry | None = None
    """The one that they opened last."""

    def __bool__(self) -> bool:
        return bool(self.files.entries)


def receive_files() -> Listing:
    """The uploader, and the visitor's list with all that has arrived through it."""
    inbox(
        "Drop in photos, or a ZIP of photos",
        "triage_files",
        lambda files: _files_to_add_to().add(files),
        several=True,
        on_refused=lambda name, cause: _files_to_add_to().refuse(name, cause),
    )
    listing = kept(_CURRENT, Listing)
    with st.container():
        if not listing:
            st.caption(_LIMITS)
            _offer_undo()
    offer_code_pages(listing.files)
    return listing


def clear() -> None:
    if listing := kept(_CURRENT, Listing):  # A double click must not undo the undo.
        keep(_CLEARED, listing)
        forget(_CURRENT)


def _files_to_add_to() -> Triage:
    forget(_CLEARED)
    return kept(_CURRENT, Listing).files


def _offer_undo() -> None:
    if not kept(_CLEARED, Listing):
        return
    st.info("The list is cleared. You can have it back until you add new files or erase it.")
    with st.container(horizontal=True):
        st.button("Undo", type="primary", on_click=_undo)
        st.button("Erase it now", on_click=forget, args=(_CLEARED,))


def _undo() -> None:
    if cleared := kept(_CLEARED, Listing):
        keep(_CURRENT, cleared)
        forget(_CLEARED)

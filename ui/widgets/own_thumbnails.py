"""Buttons that make one of a file's own thumbnails the second copy."""

import streamlit as st

from splicecore.imaging.encoding import encode
from splicecore.provenance.facts import read_facts
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.session.second_copy import pairing_of


def offer_thumbnails(opened: OpenPhoto) -> bool:
    """One button for each thumbnail that the file has. True if one has just been chosen."""
    with st.container():
        found = results_of(opened).get("thumbnails", "Looking for thumbnails", _thumbnails, opened)
        with st.container(horizontal=True):
            chosen = [(name, file) for label, name, file in found if st.button(label)]
        for name, file in chosen:
            pairing_of(opened).open(name, file, is_thumbnail=True)
    return bool(chosen)


def _thumbnails(opened: OpenPhoto) -> list[tuple[str, str, bytes]]:
    """Each one's button, its name, and its pixels as a file."""
    facts = read_facts(opened.data, opened.photo)
    offers = [
        ("Compare with the embedded thumbnail", "The embedded thumbnail", facts.thumbnail),
        (
            "Compare with the earlier version in its credentials",
            "The earlier version in the Content Credentials",
            facts.parent_thumbnail,
        ),
    ]
    return [(label, name, encode(rgb, "PNG")) for label, name, rgb in offers if rgb is not None]

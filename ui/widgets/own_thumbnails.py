"""Buttons that make one of a file's own thumbnails the second copy."""

import streamlit as st

from splicecore.imaging.encoding import encode
from splicecore.provenance.facts import read_facts
from ui.session import work
from ui.session.state import SecondCopy, Upload


def offer_thumbnails(upload: Upload) -> bool:
    """One button for each thumbnail that the file has. True if one has just been chosen."""
    with st.container():
        found = upload.results.get("thumbnails", "Looking for thumbnails", _thumbnails, upload)
        with st.container(horizontal=True):
            chosen = [(name, file) for label, name, file in found if st.button(label)]
        for name, file in chosen:
            upload.set_other(work.run("Opening the thumbnail", SecondCopy, name, file, True))
    return bool(chosen)


def _thumbnails(upload: Upload) -> list[tuple[str, str, bytes]]:
    """Each one's button, its name, and its pixels as a file."""
    facts = read_facts(upload.data, upload.photo)
    offers = [
        ("Compare with the embedded thumbnail", "The embedded thumbnail", facts.thumbnail),
        (
            "Compare with the earlier version in its credentials",
            "The earlier version in the Content Credentials",
            facts.parent_thumbnail,
        ),
    ]
    return [(label, name, encode(rgb, "PNG")) for label, name, rgb in offers if rgb is not None]

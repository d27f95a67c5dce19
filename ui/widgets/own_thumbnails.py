"""Buttons that make one of a file's own thumbnails the second copy."""

import streamlit as st

from splicecore.imaging.encoding import encode
from splicecore.messages import say
from splicecore.provenance.facts import read_facts
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.session.second_copy import pairing_of


def offer_thumbnails(opened: OpenPhoto) -> bool:
    """One button for each thumbnail that the file has. True if one has just been chosen."""
    with st.container():
        found = results_of(opened).get(
            "thumbnails", say("app-finding-thumbnails"), _thumbnails, opened
        )
        with st.container(horizontal=True):
            chosen = [kind for kind in found if st.button(say(f"widgets-thumbnail-{kind}-compare"))]
        for kind in chosen:
            pairing_of(opened).open(
                say(f"widgets-thumbnail-{kind}"), found[kind], is_thumbnail=True
            )
    return bool(chosen)


def _thumbnails(opened: OpenPhoto) -> dict[str, bytes]:
    """Each one's pixels as a file, by its kind."""
    facts = read_facts(opened.photo)
    pictures = {"embedded": facts.thumbnail, "parent": facts.parent_thumbnail}
    return {kind: encode(rgb, "PNG") for kind, rgb in pictures.items() if rgb is not None}

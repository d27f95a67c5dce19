"""Home's section on what the file says about itself."""

from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from splicecore.messages import current_language, say
from splicecore.provenance.facts import read_facts
from splicecore.rendering import heatmaps
from splicecore.rendering.rendering import picture_uri, render, thumbnail_uri
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.widgets.menu import TWO_COPIES
from ui.widgets.own_thumbnails import offer_thumbnails

_PICTURE_SIDE = 480


@dataclass(frozen=True)
class _ShownFacts:
    html: str
    """Streamlit's own tables would read metadata as Markdown, or cut a long value short."""
    photo: str
    thumbnail: str | None
    has_thumbnails: bool


def show_facts(opened: OpenPhoto) -> None:
    facts = results_of(opened).get(
        ("facts", current_language()), say("home-facts-reading"), _read, opened
    )
    st.html(Path(__file__).with_name("facts.css"))
    st.html(facts.html)
    if facts.thumbnail:
        with st.container(width=2 * _PICTURE_SIDE):
            left, right = st.columns(2)
            left.image(facts.photo, say("home-facts-photo"), width="stretch")
            caption = f"{say('report-thumbnail')} {say('facts-thumbnail-hint')}"
            right.image(facts.thumbnail, caption, width="stretch")
    elif not facts.has_thumbnails:
        st.caption(say("home-facts-no-thumbnail"))
    if offer_thumbnails(opened):
        st.switch_page(TWO_COPIES)


def _read(opened: OpenPhoto) -> _ShownFacts:
    facts = read_facts(opened.photo)
    return _ShownFacts(
        render("facts.html", facts=facts, with_location=True, with_thumbnails=True),
        picture_uri(heatmaps.preview(opened.photo, _PICTURE_SIDE)),
        None if facts.thumbnail is None else thumbnail_uri(facts.thumbnail),
        facts.has_thumbnails,
    )

"""Home's section with one picture to publish and two sentences to copy."""

import streamlit as st

from splicecore.checking.finding import Finding
from splicecore.copies.comparison import Comparison
from splicecore.provenance.origin import Origin
from splicecore.rendering import overlay
from splicecore.rendering.story_picture import story_picture
from splicecore.rendering.story_wording import TOPICS, Story, stories
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.session.second_copy import pairing_of
from ui.session.state import additions_to
from ui.widgets.components import mount


def offer_story(opened: OpenPhoto, finding: Finding, origin: Origin) -> None:
    comparison = pairing_of(opened).comparison
    told = {story.topic: story for story in stories(finding, origin.statement, comparison)}
    topic = next(iter(told))
    if len(told) > 1:
        key = f"story_{'_'.join(told)}_{opened.key}"
        topic = st.radio("Tell", told, format_func=TOPICS.__getitem__, key=key, horizontal=True)
    story = told[topic]
    picture = results_of(opened).get(
        ("story", story, additions_to(opened).panels, comparison and comparison.second),
        "Drawing the picture",
        _draw,
        story,
        opened,
        finding,
        comparison,
    )
    data = {
        "picture": picture,
        "description": f"{story.headline}. {story.caveat}",
        "name": f"{opened.stem}-{topic}.jpg",
        "sentences": " ".join(story.sentences),
    }
    mount("story", "story", data)


def _draw(story: Story, opened: OpenPhoto, finding: Finding, comparison: Comparison | None) -> str:
    return overlay.jpeg_uri(story_picture(story, opened.photo, finding, comparison))

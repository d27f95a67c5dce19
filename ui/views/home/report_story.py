"""Home's section with one picture to publish and two sentences to copy."""

import streamlit as st

from splicecore.checking.finding import Finding
from splicecore.copies.comparison import Comparison
from splicecore.provenance.origin import Origin
from splicecore.rendering import overlay
from splicecore.rendering.story_picture import story_picture
from splicecore.rendering.story_wording import TOPICS, Story, stories
from ui.session.state import Upload
from ui.widgets.components import mount


def offer_story(upload: Upload, finding: Finding, origin: Origin) -> None:
    comparison = upload.comparison
    told = {story.topic: story for story in stories(finding, origin.statement, comparison)}
    topic = next(iter(told))
    if len(told) > 1:
        key = f"story_{'_'.join(told)}_{upload.key}"
        topic = st.radio("Tell", told, format_func=TOPICS.__getitem__, key=key, horizontal=True)
    story = told[topic]
    picture = upload.results.get(
        ("story", story, upload.panels, comparison and comparison.second),
        "Drawing the picture",
        _draw,
        story,
        upload,
        finding,
        comparison,
    )
    data = {
        "picture": picture,
        "description": f"{story.headline}. {story.caveat}",
        "name": f"{upload.stem}-{topic}.jpg",
        "sentences": " ".join(story.sentences),
    }
    mount("story", "story", data)


def _draw(story: Story, upload: Upload, finding: Finding, comparison: Comparison | None) -> str:
    return overlay.jpeg_uri(story_picture(story, upload.photo, finding, comparison))

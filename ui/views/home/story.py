"""Home's section with one picture to publish and two sentences to copy."""

import streamlit as st

from splicecore.cases.case import Case
from splicecore.messages import current_language, say
from splicecore.rendering import overlay
from splicecore.rendering.story import Story, stories
from splicecore.rendering.story_picture import story_picture
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.widgets.components import mount


def offer_story(opened: OpenPhoto, case: Case) -> None:
    told = {story.evidence.kind if story.evidence else "check": story for story in stories(case)}
    kind = next(iter(told))
    if len(told) > 1:
        kind = st.radio(
            say("home-tell"),
            told,
            format_func=lambda each: str(told[each].title),
            key=f"story_{'_'.join(told)}_{opened.key}",
            horizontal=True,
        )
    story, key = told[kind], ("story", case, kind, current_language())
    data = {
        "picture": results_of(opened).get(key, say("home-drawing"), _draw, story, opened, case),
        "description": " ".join(map(str, (story.headline, *story.caveats))),
        "name": f"{opened.stem}-{kind}.jpg",
        "sentences": " ".join(map(str, story.sentences)),
    }
    mount("story", "story", data)


def _draw(story: Story, opened: OpenPhoto, case: Case) -> str:
    return overlay.jpeg_uri(story_picture(story, opened.photo, case))

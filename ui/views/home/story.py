"""Home's section with one picture to publish and two sentences to copy."""

from dataclasses import astuple, replace

import streamlit as st

from splicecore.cases.additions import Additions
from splicecore.cases.case import Case
from splicecore.messages import current_language, say
from splicecore.rendering import conclusion, heatmaps
from splicecore.rendering.story import Story, stories
from splicecore.rendering.story_picture import story_picture
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.session.state import additions_to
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
    story, added = told[kind], replace(additions_to(opened))
    key = "story", case, kind, astuple(added), current_language()
    picture = results_of(opened).get(key, say("home-drawing"), _draw, story, opened, case, added)
    own = [conclusion.outcome(added), added.conclusion] if added.is_concluded else []
    dismissed = conclusion.dismissed(case, added)
    data = {
        "picture": picture,
        "description": " ".join(map(str, filter(None, (*own, story.headline, *story.caveats)))),
        "name": f"{opened.stem}-{kind}.jpg",
        "sentences": " ".join(map(str, filter(None, (*story.sentences, dismissed, *own)))),
    }
    mount("story", "story", data)


def _draw(story: Story, opened: OpenPhoto, case: Case, added: Additions) -> str:
    return heatmaps.jpeg_uri(story_picture(story, opened.photo, case, added))

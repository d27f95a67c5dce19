"""The one picture to publish: the marked photo between its headline and its caveat."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from splicecore.cases.answers import Answer
from splicecore.cases.case import Case
from splicecore.imaging.encoding import encode
from splicecore.imaging.photo import Photo
from splicecore.messages import say
from splicecore.rendering import story_figure
from splicecore.rendering.lettering import wrapped
from splicecore.rendering.story import Story
from splicecore.rendering.story_figure import SIDE, UNIT


class _Look(NamedTuple):
    icon: str
    accent: str
    paper: str


# As on Home, none is green or red: none clears a photo or convicts it.
_LOOKS: dict[Answer, _Look] = {
    "signs_of_ai": _Look("*", "#5b3f9e", "#f0ebfa"),
    "signs_of_editing": _Look("!", "#b45f06", "#fdf3df"),
    "nothing_found": _Look("-", "#566069", "#f1f2f3"),
    "cannot_tell": _Look("?", "#566069", "#f1f2f3"),
    "cannot_assess": _Look("?", "#566069", "#f1f2f3"),
}
_INK, _QUIET_INK = "#1c2328", "#4c565e"
_MARGIN = 36
_HEADLINE_SIZE = 54
_LEADING = 1.25


def story_picture(story: Story, photo: Photo, case: Case) -> bytes:
    """A JPEG file that is `SIDE` pixels wide. It is drawn anew, so it has no metadata."""
    figure = story_figure.figure(photo, case, story.evidence, is_for_story=True)
    head, foot = _head(story), _foot(story)
    size = SIDE, head.height + figure.height + foot.height
    sheet = Image.new("RGB", size, story_figure.BACKGROUND)
    sheet.paste(head)
    sheet.paste(figure, ((SIDE - figure.width) // 2, head.height))
    sheet.paste(foot, (0, head.height + figure.height))
    return encode(np.asarray(sheet), "JPEG", quality=90, subsampling=0)


def _head(story: Story) -> Image.Image:
    look, radius = _LOOKS[story.answer], 0.7 * _HEADLINE_SIZE
    left = round(1.7 * _MARGIN + 2 * radius)
    lines = wrapped(str(story.headline), _HEADLINE_SIZE, SIDE - left - _MARGIN)
    height = round(len(lines) * _LEADING * _HEADLINE_SIZE + 1.5 * _MARGIN)
    band = Image.new("RGB", (SIDE, height), look.paper)
    draw, font = ImageDraw.Draw(band), ImageFont.load_default(_HEADLINE_SIZE)
    centre = _MARGIN + radius, height / 2
    draw.circle(centre, radius, look.accent)
    draw.text(centre, look.icon, "white", font, "mm", stroke_width=1.5)
    for index, line in enumerate(lines):
        middle = 0.75 * _MARGIN + (index + 0.5) * _LEADING * _HEADLINE_SIZE
        draw.text((left, middle), line, _INK, font, "lm", stroke_width=0.9)
    return band


def _foot(story: Story) -> Image.Image:
    lines = wrapped(" ".join(map(str, story.caveats)), UNIT, SIDE - 2 * _MARGIN)
    height = round((len(lines) + 1) * _LEADING * UNIT + 1.7 * _MARGIN)
    band = Image.new("RGB", (SIDE, height), _LOOKS[story.answer].paper)
    draw, font = ImageDraw.Draw(band), ImageFont.load_default(UNIT)
    for index, line in enumerate(lines):
        middle = 0.7 * _MARGIN + (index + 0.5) * _LEADING * UNIT
        draw.text((_MARGIN, middle), line, _INK, font, "lm", stroke_width=0.3)
    credit = _MARGIN, height - 0.8 * _MARGIN
    draw.text(credit, say("story-credit"), _QUIET_INK, ImageFont.load_default(0.85 * UNIT), "ls")
    return band

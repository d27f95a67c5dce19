"""The one picture to publish: the marked photo between its headline and its caveat."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from splicecore.cases.additions import Additions
from splicecore.cases.answers import Answer
from splicecore.cases.case import Case
from splicecore.imaging.encoding import encode
from splicecore.imaging.photo import Photo
from splicecore.messages import say
from splicecore.messages.language import is_right_to_left
from splicecore.rendering import conclusion, story_figure
from splicecore.rendering.lettering import wrapped, write, write_line
from splicecore.rendering.rendering import excerpt
from splicecore.rendering.story import Story
from splicecore.rendering.story_figure import SIDE, UNIT


class _Look(NamedTuple):
    icon: str
    accent: str
    paper: str


# As on Home, none is green or red: none clears a photo or convicts it.
_LOOKS: dict[Answer, _Look] = {
    "signs_of_ai": _Look("✱", "#5b3f9e", "#f0ebfa"),
    "signs_of_editing": _Look("!", "#b45f06", "#fdf3df"),
    "nothing_found": _Look("–", "#566069", "#f1f2f3"),
    "cannot_tell": _Look("?", "#566069", "#f1f2f3"),
    "cannot_assess": _Look("?", "#566069", "#f1f2f3"),
}
_INK, _QUIET_INK = "#1c2328", "#4c565e"
_MARGIN = 36
_HEADLINE_SIZE = 54
_MOST_REMARKS = 3
_LEADING = 1.25


def story_picture(story: Story, photo: Photo, case: Case, added: Additions) -> bytes:
    """A JPEG file that is `SIDE` pixels wide. It is drawn anew, so it has no metadata.

    The user's conclusion leads, on a dark banner. The software's words follow the photo.
    """
    figure = story_figure.figure(photo, case, story.evidence, added, is_for_story=True)
    caveats = filter(None, (*story.caveats, conclusion.dismissed(case, added)))
    foot = _foot(story, " ".join(map(str, caveats)))
    parts = [_head(story), figure, foot]
    if added.is_concluded:
        parts = [_conclusion(added), figure, _label(story), foot]
    sheet = Image.new("RGB", (SIDE, sum(part.height for part in parts)), story_figure.BACKGROUND)
    top = 0
    for part in parts:
        sheet.paste(part, ((SIDE - part.width) // 2, top))
        top += part.height
    return encode(np.asarray(sheet), "JPEG", quality=90, subsampling=0)


class _Passage(NamedTuple):
    text: str
    size: float = UNIT
    ink: str = _INK
    weight: float = 0.3


def _conclusion(added: Additions) -> Image.Image:
    whose = _Passage(excerpt(str(conclusion.heading(added)), 110), 0.9 * UNIT, "#d5dadf", 0)
    outcome = _Passage(str(conclusion.outcome(added) or ""), _HEADLINE_SIZE, "white", 0.9)
    texts = [excerpt(added.conclusion, 280)]
    for frame, mark in zip(conclusion.own_frames(added), added.marks[:_MOST_REMARKS], strict=False):
        texts += [f"{frame.label}: {excerpt(mark.remark, 100)}"] if mark.remark else []
    return _banner(_INK, whose, outcome, *(_Passage(text, ink="white") for text in texts))


def _label(story: Story) -> Image.Image:
    whose = _Passage(say("conclusion-software"), 0.9 * UNIT, _QUIET_INK, 0)
    return _banner(_LOOKS[story.answer].paper, whose, _Passage(str(story.headline), weight=0.8))


def _foot(story: Story, caveats: str) -> Image.Image:
    credit = _Passage(say("story-credit"), 0.9 * UNIT, _QUIET_INK, 0)
    return _banner(_LOOKS[story.answer].paper, _Passage(caveats), credit)


def _banner(paper: str, *passages: _Passage) -> Image.Image:
    lines = [
        passage._replace(text=line)
        for passage in passages
        if passage.text
        for line in wrapped(passage.text, passage.size, SIDE - 2 * _MARGIN)
    ]
    height = round(_LEADING * sum(line.size for line in lines) + 1.4 * _MARGIN)
    banner = Image.new("RGB", (SIDE, height), paper)
    top = 0.7 * _MARGIN
    for text, size, ink, weight in lines:
        write_line(banner, _MARGIN, top + _LEADING * size / 2, text, size, ink, weight)
        top += _LEADING * size
    return banner


def _head(story: Story) -> Image.Image:
    look, radius = _LOOKS[story.answer], 0.7 * _HEADLINE_SIZE
    left = round(1.7 * _MARGIN + 2 * radius)
    lines = wrapped(str(story.headline), _HEADLINE_SIZE, SIDE - left - _MARGIN)
    height = round(len(lines) * _LEADING * _HEADLINE_SIZE + 1.5 * _MARGIN)
    banner = Image.new("RGB", (SIDE, height), look.paper)
    centre = SIDE - _MARGIN - radius if is_right_to_left() else _MARGIN + radius, height / 2
    ImageDraw.Draw(banner).circle(centre, radius, look.accent)
    write(banner, centre, look.icon, _HEADLINE_SIZE, "white", "mm", 1.5)
    for index, line in enumerate(lines):
        middle = 0.75 * _MARGIN + (index + 0.5) * _LEADING * _HEADLINE_SIZE
        write_line(banner, left, middle, line, _HEADLINE_SIZE, _INK, 0.9)
    return banner

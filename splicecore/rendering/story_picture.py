"""The one picture to publish: the marked photo between its headline and its caveat."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from splicecore.checking.finding import Finding
from splicecore.copies.comparison import Comparison
from splicecore.imaging.encoding import encode
from splicecore.imaging.photo import Photo
from splicecore.rendering import story_figure, story_wording
from splicecore.rendering.lettering import wrapped
from splicecore.rendering.story_figure import SIDE, UNIT
from splicecore.rendering.story_wording import Story, Tone


class _Look(NamedTuple):
    icon: str
    accent: str
    paper: str


# As on Home, none is green or red: none clears a photo or convicts it.
_LOOKS: dict[Tone, _Look] = {
    "lead": _Look("!", "#b45f06", "#fdf3df"),
    "stated": _Look("i", "#1f5c8b", "#e7f0f9"),
    "open": _Look("?", "#566069", "#f1f2f3"),
}
_INK, _QUIET_INK = "#1c2328", "#4c565e"
_MARGIN = 36
_HEADLINE_SIZE = 54
_LEADING = 1.25


def story_picture(
    story: Story, photo: Photo, finding: Finding, comparison: Comparison | None = None
) -> bytes:
    """A JPEG file that is `SIDE` pixels wide. It is drawn anew, so it has no metadata."""
    if story.topic == "check":
        figure = story_figure.check_figure(photo, finding, with_surroundings=False)
    elif story.topic == "copies" and comparison:
        figure = story_figure.copies_figure(photo, comparison, may_stack=True)
    else:
        figure = story_figure.plain_figure(photo)
    head, foot = _head(story), _foot(story)
    size = SIDE, head.height + figure.height + foot.height
    sheet = Image.new("RGB", size, story_figure.BACKGROUND)
    sheet.paste(head)
    sheet.paste(figure, ((SIDE - figure.width) // 2, head.height))
    sheet.paste(foot, (0, head.height + figure.height))
    return encode(np.asarray(sheet), "JPEG", quality=90, subsampling=0)


def _head(story: Story) -> Image.Image:
    look, radius = _LOOKS[story.tone], 0.7 * _HEADLINE_SIZE
    left = round(1.7 * _MARGIN + 2 * radius)
    lines = wrapped(story.headline, _HEADLINE_SIZE, SIDE - left - _MARGIN)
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
    lines = wrapped(story.caveat, UNIT, SIDE - 2 * _MARGIN)
    height = round((len(lines) + 1) * _LEADING * UNIT + 1.7 * _MARGIN)
    band = Image.new("RGB", (SIDE, height), _LOOKS[story.tone].paper)
    draw, font = ImageDraw.Draw(band), ImageFont.load_default(UNIT)
    for index, line in enumerate(lines):
        middle = 0.7 * _MARGIN + (index + 0.5) * _LEADING * UNIT
        draw.text((_MARGIN, middle), line, _INK, font, "lm", stroke_width=0.3)
    credit = _MARGIN, height - 0.8 * _MARGIN
    draw.text(credit, story_wording.CREDIT, _QUIET_INK, ImageFont.load_default(0.85 * UNIT), "ls")
    return band

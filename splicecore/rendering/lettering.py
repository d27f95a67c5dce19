"""Text in pictures, in Latin, Cyrillic, Greek and Arabic script.

Pillow shapes Arabic only where the system has FriBiDi, so lines are shaped before it gets them.
"""

import textwrap
from functools import lru_cache
from pathlib import Path

import arabic_reshaper
from bidi import get_display
from PIL import Image, ImageDraw, ImageFont

from splicecore.messages.language import is_right_to_left

Ink = str | tuple[int, int, int]

_FONT = Path(__file__).with_name("font") / "DejaVuSans.ttf"
_EM = 0.9  # Of a line's nominal size. This font runs wide.


def write(
    picture: Image.Image,
    place: tuple[float, float],
    text: str,
    size: float,
    ink: Ink = "black",
    anchor: str = "lm",
    weight: float = 0,
) -> None:
    """One line, placed by Pillow's `anchor`. `weight` thickens it by so many pixels."""
    ImageDraw.Draw(picture).text(
        place, _shaped(text), ink, _font(size), anchor, stroke_width=weight
    )


def write_line(
    picture: Image.Image,
    margin: float,
    middle: float,
    text: str,
    size: float,
    ink: Ink = "black",
    weight: float = 0,
) -> None:
    """A line of running text, from the side on which the language starts."""
    left, anchor = (picture.width - margin, "rm") if is_right_to_left() else (margin, "lm")
    write(picture, (left, middle), text, size, ink, anchor, weight)


def length(text: str, size: float) -> float:
    return _font(size).getlength(_shaped(text))


def wrapped(text: str, size: float, width: float) -> list[str]:
    """`text` in lines that fit `width` pixels. A word that is longer than a line is broken."""
    lines: list[str] = []
    for word in text.split():
        fits = length(word, size) <= width
        for piece in [word] if fits else textwrap.wrap(word, max(int(width / size), 1)):
            if lines and length(f"{lines[-1]} {piece}", size) <= width:
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
    return lines


def _shaped(text: str) -> str:
    direction = "R" if is_right_to_left() else None
    return (
        text
        if text.isascii()
        else str(get_display(arabic_reshaper.reshape(text), base_dir=direction))
    )


@lru_cache(maxsize=32)
def _font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, _EM * size, layout_engine=ImageFont.Layout.BASIC)

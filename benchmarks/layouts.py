"""Photos as they reach a desk: in screenshots, memes and collages, and under logos and lettering.

Each builder takes upright RGB pixels and a seed, which picks the layout, colours and file format.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
from PIL import Image, ImageFont

from benchmarks.sheet import Colour, Sheet
from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.base.geometry import Box
from splicecore.imaging.encoding import encode

SHOWN_WIDTH = 1000
"""Of the photo in a post on a phone."""
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
_VIVID = (200, 20, 30), (20, 70, 190), (255, 210, 0), (0, 140, 70), (240, 110, 0), (120, 30, 160)


@dataclass(frozen=True)
class Staged:
    """A picture's file, and the truth about it."""

    layout: str
    data: bytes = field(repr=False)
    shape: tuple[int, int]
    panels: tuple[Box, ...]
    """The first shows the whole of the first photo."""
    overlays: tuple[Box, ...] = ()

    def carry(self, mask: BoolArray) -> BoolArray:
        """A mask of the first photo, as a mask of the picture."""
        box, carried = self.panels[0], np.zeros(self.shape, bool)
        carried[box.slices] = cv2.resize(mask.astype(np.uint8) * 255, box[2:]) > 127
        return carried


@dataclass(frozen=True)
class Theme:
    page: Colour
    card: Colour
    ink: Colour
    rule: Colour


_THEMES = (
    Theme(WHITE, WHITE, (15, 20, 25), (207, 217, 222)),
    Theme((21, 32, 43), (21, 32, 43), (240, 243, 245), (56, 68, 77)),
    Theme((240, 242, 245), WHITE, (5, 5, 5), (206, 208, 212)),
    Theme(BLACK, BLACK, (231, 233, 234), (47, 51, 54)),
    Theme((236, 229, 221), (220, 248, 198), (30, 30, 30), (222, 213, 202)),
    Theme((24, 25, 26), (36, 37, 38), (228, 230, 235), (62, 64, 66)),
)


def screenshot(rgb: ByteArray, seed: int, layout: str = "post") -> Staged:
    """The photo on a screen, light or dark, as PNG or JPEG 90. `layout` is one of `SCREENS`."""
    rng = np.random.default_rng(seed)
    sheet = SCREENS[layout](Image.fromarray(rgb), _THEMES[seed % len(_THEMES)], rng)
    return _saved(layout, sheet, lossless=rng.random() < 0.5)


def meme(rgb: ByteArray, seed: int) -> Staged:
    """The photo at its own size, with lettered bars or inside a poster's frame."""
    rng, photo = np.random.default_rng(seed), Image.fromarray(rgb)
    paper, ink = ((WHITE, BLACK), (BLACK, WHITE), (_VIVID[seed % 2], WHITE))[rng.integers(3)]
    bar = round(photo.width * rng.uniform(0.12, 0.25))
    side, above, below = ((0, bar, 0), (0, bar, bar), (0, 0, bar), (bar // 3, bar // 3, bar))[
        seed % 4
    ]
    size = photo.width + 2 * side, above + photo.height + below
    sheet = Sheet(Image.new("RGB", size, paper), rng)
    end = sheet.panel(photo, Box(side, above, *photo.size))
    for top in [0] * (above == bar) + [end] * (below == bar):
        lines = sheet.between(1, 2)
        sheet.paragraph(
            bar // 5, top + bar // 8, size[0] - bar // 2, bar // (lines + 1), lines, ink
        )
    return _saved("meme", sheet, lossless=rng.random() < 0.25)


def collage(photos: Sequence[ByteArray], seed: int) -> Staged:
    """Two to four photos, with or without gutters. The first keeps its size."""
    rng, images = np.random.default_rng(seed), [Image.fromarray(rgb) for rgb in photos]
    gutter = (0, 2, 6, 0, 12, 24)[seed % 6]
    margin = gutter * int(rng.integers(2))
    upright = rng.random() < 0.5
    width, height = images[0].size[:: -1 if upright else 1]
    beside, below, half = round(width * rng.uniform(0.6, 1.1)), height + gutter, height // 2
    right = width + gutter
    cells = {
        2: [(right, 0, beside, height)],
        3: [(right, 0, beside, half), (right, half + gutter, beside, height - half - gutter)],
        4: [(right, 0, beside, height), (0, below, width, height), (right, below, beside, height)],
    }[len(images)]
    boxes = [
        Box(y + margin, x + margin, h, w) if upright else Box(x + margin, y + margin, w, h)
        for x, y, w, h in [(0, 0, width, height), *cells]
    ]
    last = boxes[-1]
    size = last.left + last.width + margin, last.top + last.height + margin
    sheet = Sheet(Image.new("RGB", size, (WHITE, WHITE, BLACK, _VIVID[0])[rng.integers(4)]), rng)
    for image, box in zip(images, boxes, strict=True):
        sheet.panel(image, box)
    return _saved("collage" if gutter else "gutterless", sheet, lossless=rng.random() < 0.25)


def captioned(rgb: ByteArray, seed: int) -> Staged:
    """The photo at its own size, under a logo in a corner and a line of lettering."""
    sheet = Sheet(Image.fromarray(rgb), np.random.default_rng(seed))
    sheet.panels.append(Box(0, 0, *sheet.image.size))
    logo_on_top = sheet.rng.random() < 0.7
    overlays = _logo(sheet, seed % 3, logo_on_top), _caption(sheet, seed % 5, not logo_on_top)
    return _saved("captioned", sheet, sheet.rng.random() < 0.25, overlays)


def _saved(layout: str, sheet: Sheet, lossless: bool, overlays: tuple[Box, ...] = ()) -> Staged:
    rgb = np.asarray(sheet.image)
    data = encode(rgb, "PNG", compress_level=1) if lossless else encode(rgb, "JPEG", quality=90)
    return Staged(layout, data, (rgb.shape[0], rgb.shape[1]), tuple(sheet.panels), overlays)


def _shown(photo: Image.Image, left: int, top: int, width: int) -> Box:
    return Box(left, top, width, round(width * photo.height / photo.width))


def _phone(width: int, photo: Image.Image, theme: Theme, rng: np.random.Generator) -> Sheet:
    height = max(round(width * 2.1), _shown(photo, 0, 0, width).height + 1000)
    sheet = Sheet(Image.new("RGB", (width, height), theme.page), rng)
    sheet.draw.text((50, 30), "9:41", theme.ink, font_size=40)
    sheet.fill(Box(width - 130, 36, 70, 32), theme.ink, 8)
    sheet.fill(Box(0, height - 150, width, 2), theme.rule)
    sheet.icons(70, height - 110, width - 140, 60, theme.ink)
    return sheet


def _post(photo: Image.Image, theme: Theme, rng: np.random.Generator) -> Sheet:
    width = (SHOWN_WIDTH, 1080, 1080, 1170)[rng.integers(4)]
    sheet, left = _phone(width, photo, theme, rng), (width - SHOWN_WIDTH) // 2
    top, avatar = sheet.between(120, 260), sheet.between(90, 170)
    sheet.fill(Box(0, top - 20, width, sheet.image.height - top - 200), theme.card)
    sheet.thumbnail(photo.rotate(90), Box(40, top, avatar, avatar), avatar // 2)
    sheet.paragraph(avatar + 70, top, 500, 36, 2, theme.ink)
    top = sheet.paragraph(40, top + avatar + 10, width - 80, 42, sheet.between(0, 3), theme.ink)
    box = _shown(photo, left, top + sheet.between(10, 40), SHOWN_WIDTH)
    top = sheet.panel(photo, box, sheet.between(0, 45) if left else 0)
    top = sheet.icons(60, top + sheet.between(15, 50), width - 120, 48, theme.ink)
    sheet.paragraph(40, top + 30, width - 80, 38, 2, theme.ink)
    sheet.fill(Box(width - 230, sheet.image.height - 340, 170, 170), (29, 155, 240), 85)
    return sheet


def _chat(photo: Image.Image, theme: Theme, rng: np.random.Generator) -> Sheet:
    sheet = _phone(1080, photo, theme, rng)
    for x, y in rng.integers((0, 260), (1080, sheet.image.height - 220), (150, 2)).tolist():
        sheet.draw.ellipse((x, y, x + 50, y + 35), outline=theme.rule, width=3)  # Wallpaper.
    sheet.fill(Box(0, 100, 1080, 150), (7, 94, 84))
    sheet.thumbnail(photo.rotate(90), Box(90, 120, 110, 110), 55)
    sheet.fill(Box(30, 300, 700, 150), theme.card, 24)
    sheet.paragraph(55, 320, 650, 40, 2, theme.ink)
    width, rim = sheet.between(700, 900), sheet.between(0, 14)
    box = _shown(photo, (40, 1040 - width)[rng.integers(2)], sheet.between(490, 600), width)
    bubble = Box(box.left - rim, box.top - rim, width + 2 * rim, box.height + rim + 90)
    sheet.fill(bubble, theme.card, 24)
    sheet.paragraph(box.left + 15, sheet.panel(photo, box, 20) + 18, width - 40, 40, 1, theme.ink)
    return sheet


def _story(photo: Image.Image, theme: Theme, rng: np.random.Generator) -> Sheet:
    """On a gradient, or on a blurred copy of itself."""
    width = (1080, 900)[rng.integers(2)]
    box = _shown(photo, (1080 - width) // 2, rng.integers(300, 500).item(), width)
    colours = photo.resize((1, 2) if rng.random() < 0.5 else (5, 8), Image.Resampling.BOX)
    size = 1080, max(1920, box.top + box.height + 300)
    sheet = Sheet(colours.resize(size, Image.Resampling.BICUBIC), rng)
    sheet.paragraph(60, 80, 500, 36, 1, WHITE)
    sheet.paragraph(120, sheet.panel(photo, box) + 60, 840, 54, 1, theme.ink)
    return sheet


def _desktop(photo: Image.Image, theme: Theme, rng: np.random.Generator) -> Sheet:
    """A news page or a feed in a browser, between a menu and a column of thumbnails."""
    left, top, width = rng.integers((300, 260, 600), (480, 330, 900)).tolist()
    box = _shown(photo, left, top, width)
    height = max(1080, top + box.height + 120)
    sheet = Sheet(Image.new("RGB", (1920, height), theme.page), rng)
    sheet.fill(Box(0, 0, 1920, 80), theme.rule)
    sheet.fill(Box(200, 24, 1300, 34), theme.card, 17)
    sheet.fill(Box(0, 80, 1920, 56), _VIVID[rng.integers(2)])
    sheet.fill(Box(left - 24, 150, width + 48, height), theme.card, 12)
    sheet.paragraph(30, 170, 220, 20, 8, theme.ink)
    sheet.paragraph(left, 165, width, 32, 2, theme.ink)
    end = sheet.panel(photo, box, sheet.between(0, 1) * 14)
    sheet.paragraph(left, end + 8, width, 17, 4, theme.ink)
    for row in range(3):
        thumbnail = Box(left + width + 70, 170 + 130 * row, 168, 104)
        sheet.thumbnail(photo.rotate(90 * row + 90), thumbnail)
        sheet.paragraph(thumbnail.left + 180, thumbnail.top, 200, 16, 2, theme.ink)
    return sheet


SCREENS: dict[str, Callable[[Image.Image, Theme, np.random.Generator], Sheet]] = {
    "post": _post,
    "chat": _chat,
    "story": _story,
    "desktop": _desktop,
}


def _logo(sheet: Sheet, style: int, on_top: bool) -> Box:
    """A lettered plate, a lettered disc or a bare name."""
    width, height = sheet.image.size
    size = sheet.between(0.07 * min(width, height), 0.13 * min(width, height))
    span, margin = size * (1 if style == 1 else 2), sheet.between(size / 5, size / 2)
    left = (margin, width - margin - span)[sheet.rng.integers(2)]
    box = Box(left, margin if on_top else height - margin - size, span, size)
    opacity = (255, 255, 215)[sheet.rng.integers(3)]
    if style < 2:
        colour = _VIVID[sheet.rng.integers(len(_VIVID))]
        sheet.fill(box, (*colour, opacity), size // 2 if style else sheet.between(0, size / 6))
    name = ("TV 5", "24", "NEWS")[style]
    centre = left + span / 2, box.top + size / 2
    font = ImageFont.load_default(size * 0.6)
    sheet.draw.text(centre, name, (*WHITE, opacity), font, "mm", stroke_width=size // 50)
    return box if style < 2 else _box(sheet.draw.textbbox(centre, name, font, "mm"))


def _caption(sheet: Sheet, style: int, on_top: bool) -> Box:
    """Outlined capitals, yellow subtitles, plain white words, or words on a dark or vivid strip."""
    width, height = sheet.image.size
    size = sheet.between(0.035 * width, 0.07 * width)
    text = sheet.words(6)[: int(1.2 * width / size)].strip()
    text = text.upper() if style in (0, 4) else text
    centre = width / 2, 1.2 * size if on_top else height - 1.2 * size
    font, outline = ImageFont.load_default(size), max(size // 14, 1) * (style < 2)
    box = _box(sheet.draw.textbbox(centre, text, font, "mm", stroke_width=outline))
    if style > 2:
        box = Box(0, round(centre[1] - 0.8 * size), width, round(1.6 * size))
        sheet.fill(box, (*BLACK, 150) if style == 3 else _VIVID[sheet.rng.integers(2)])
    ink = (255, 235, 0) if style == 1 else WHITE
    sheet.draw.text(centre, text, ink, font, "mm", stroke_width=outline, stroke_fill=BLACK)
    return box


def _box(corners: tuple[float, float, float, float]) -> Box:
    left, top, right, bottom = map(round, corners)
    return Box(left, top, right - left, bottom - top)

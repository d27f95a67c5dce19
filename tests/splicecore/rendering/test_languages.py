"""Reports and pictures speak the language that is asked for, in letters that the font has."""

import re
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

import splicecore
from splicecore import Box
from splicecore.cases.additions import Additions, Dismissal, OwnMark
from splicecore.copies.comparison import compare_copies
from splicecore.messages import PSEUDO, speaking
from splicecore.messages.language import LANGUAGES
from splicecore.rendering import heatmaps, lettering
from splicecore.rendering.story import stories
from splicecore.rendering.story_picture import story_picture
from tests import copies
from tests.cases import case_with, report_of
from tests.files import saved, xmp
from tests.marked import UNASSESSED, marked
from tests.signing import SOURCE_TYPES

A, B, C = Box(16, 40, 64, 64), Box(200, 120, 48, 48), Box(296, 16, 48, 48)
LABEL = xmp(f'Iptc4xmpExt:DigitalSourceType="{SOURCE_TYPES}compositeCapture"')
PHOTO = splicecore.load_photo(saved(copies.edited(), "JPEG", quality=90, xmp=LABEL))
SHAPE = PHOTO.rgb.shape[:2]
NAMES = r"SpliceCheck|SHA-256|JPEG|PNG|\b[0-9a-f]{8,}\b"


@pytest.fixture(scope="module")
def cases():
    comparison = compare_copies("1", PHOTO, "2", splicecore.Photo.from_pixels(copies.street()))
    everything = replace(marked(SHAPE, [A], [[B, C]]), overlays=(Box(0, 200, 90, 20),))
    quiet = marked(SHAPE), marked(SHAPE, band="small"), UNASSESSED
    return [case_with(everything, None, comparison, PHOTO), *map(case_with, quiet)]


@pytest.fixture
def drawn(monkeypatch):
    """Each text that is drawn, after a check that it is whole."""
    texts, write = [], ImageDraw.ImageDraw.text

    def record(draw, position, line, fill, font, anchor, **options):
        left, _, right, _ = draw.textbbox(position, line, font, anchor)
        assert left >= -2 and right <= draw.im.size[0] + 2, line
        texts.append(line)
        write(draw, position, line, fill, font, anchor, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", record)
    return texts


def concluded():
    added = Additions("1", outcome="edited", dismissals=(Dismissal("pasted", A, "3"),))
    added.marks = (OwnMark(Box(100, 200, 40, 40), "4"),)
    added.sign("5")
    return added


def draw_all(cases):
    for case in cases:
        for story in stories(case):
            story_picture(story, PHOTO, case, Additions())
    story_picture(stories(cases[0])[0], PHOTO, cases[0], concluded())
    heatmaps.map_png(PHOTO, cases[0].finding.map, twins=cases[0].finding.twins)


def test_no_report_or_picture_shows_english_in_the_pseudo_locale(cases, drawn):
    with speaking(PSEUDO):
        draw_all(cases)
    pages = [
        report_of(case, PHOTO, **vars(concluded()), language=PSEUDO, appendix=case is cases[0])
        for case in cases
    ]
    for page in pages:
        # The last table names the models and the libraries.
        body = re.sub("<style>.*</style>", "", page.rpartition("<table")[0], flags=re.DOTALL)
        body += page.partition('<article class="appendix">')[2]
        drawn += [*re.split("<[^>]*>", body), *re.findall(' alt="(.*?)"', body)]
    words = (re.sub(rf"{NAMES}|&#?\w+;", "", text) for text in drawn)
    assert [text for text in words if re.search("[A-Za-z]{2}", text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_fits_its_pictures_and_has_all_its_letters(cases, drawn, language):
    def look(letter):
        picture = Image.new("L", (80, 80))
        lettering.write(picture, (20, 40), letter, 30, "white")
        return picture.tobytes()

    with speaking(language):
        draw_all(cases[:2])
    letters, unknown = set("".join(drawn)), look("写")
    assert [letter for letter in letters if look(letter) == unknown] == []
    direction = "rtl" if language == "ar" else "ltr"
    assert f'lang="{language}" dir="{direction}"' in report_of(cases[1], PHOTO, language=language)


def test_arabic_is_joined_and_runs_from_the_right(drawn):
    lettering.write(Image.new("RGB", (200, 50)), (10, 25), "باب 12", 20)
    assert drawn == ["12 \ufe8f\ufe8e\ufe91"]

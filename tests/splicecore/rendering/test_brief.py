from dataclasses import replace

import pytest

from splicecore import load_photo
from splicecore.messages import say
from splicecore.provenance.statements import Statement
from splicecore.rendering import brief, wording
from tests.cases import case_with, text
from tests.files import exif_with_location, noise, saved, xmp
from tests.marked import UNASSESSED, marked

SHAPE, A, B, C = (240, 320), (8, 8, 48, 48), (96, 96, 48, 48), (200, 8, 48, 48)
TAGS = 'photoshop:Credit="An Agency Of Many Long Words" photoshop:DateCreated="2005-07-14"'
EXIF = exif_with_location(Make="Maker Company Limited", Model="Model One Mark Two")
PHOTO = load_photo(saved(noise((*SHAPE, 3)), "JPEG", xmp=xmp(TAGS), exif=EXIF))


def test_the_date_the_credit_and_the_camera_stand_in_one_line():
    line = brief.byline(case_with(UNASSESSED, photo=PHOTO))
    assert line == "File says: 14 July 2005 · An Agency Of… · Maker Company Limited…"
    assert brief.byline(case_with(UNASSESSED)) == ""


@pytest.mark.parametrize(
    "finding",
    [marked(SHAPE, [C], [[A, B]]), marked(SHAPE), marked(SHAPE, band="small"), UNASSESSED],
)
@pytest.mark.parametrize("kind", [None, "composite", "screen_capture"])
def test_the_fullest_answer_has_at_most_60_words(finding, kind):
    case = case_with(finding, kind and Statement(kind, signature="valid"), photo=PHOTO)
    for shown in case, replace(case, rates={"pasted": case.rates["pasted"]}):
        buttons = f"brief-next-{brief.next_step(shown)}", "home-to-conclusion", "home-to-details"
        card = wording.label(shown.answer), brief.finding(shown), *brief.worth(shown)
        words = text(*card, brief.also(shown) or "", brief.byline(shown), *map(say, buttons))
        assert len(words.replace("·", "").split()) <= 60

import io

import numpy as np
from PIL import Image

from splicecore import Box
from splicecore.cases.additions import Additions, Dismissal, OwnMark
from splicecore.rendering import story_figure
from splicecore.rendering.story import stories
from splicecore.rendering.story_picture import story_picture
from tests.cases import GREY, case_with, report_of
from tests.marked import marked

A, B = Box(16, 40, 64, 64), Box(200, 120, 48, 48)
CASE = case_with(marked((240, 320), [A, B]))
STRUCK = Dismissal("pasted", A, "A <b>sticker</b>")


def concluded():
    added = Additions(outcome="miscaptioned", conclusion="From 2005.", dismissals=(STRUCK,))
    added.marks = (OwnMark(Box(120, 160, 40, 40), "An old sign"),)
    added.sign("<i>The desk</i>")
    return added


def test_the_report_leads_with_the_conclusion_and_keeps_the_software_s_answer_apart():
    first, details = report_of(CASE, GREY, **vars(concluded())).split('class="details"')
    own, software = first.split('class="conclusion"')[1].split('class="verdict')
    for words in "by &lt;i&gt;The desk", "not show what is claimed", "From 2005.", "dismissed one":
        assert words in own and words not in software
    assert "What the software found" in software and "2 regions may" in software
    for words in "Dismissed: region 1", "A &lt;b&gt;sticker", "Own mark A", "An old sign":
        assert words in details


def test_a_conclusion_that_changed_after_it_was_signed_bears_no_name():
    report = report_of(CASE, GREY, **vars(concluded()) | {"outcome": "supported"})
    assert "(unsigned)" in report and "The desk" not in report


def test_a_dismissal_stays_in_the_record_when_its_mark_has_gone():
    report = report_of(case_with(marked((240, 320))), GREY, dismissals=(STRUCK,))
    assert "an earlier check had made" in report and "sticker" in report


def test_a_dismissed_region_loses_its_outline_and_the_other_keeps_it():
    def is_outlined(added, box):
        drawn = np.asarray(story_figure.figure(GREY, CASE, CASE.evidence[0], added))
        row, left = round(3.75 * (box.top + box.height / 2)), round(3.75 * box.left)
        return drawn[row, left - 8 : left + 8].min(axis=1).max() == 255

    assert [is_outlined(Additions(), box) for box in (A, B)] == [True, True]
    assert [is_outlined(concluded(), box) for box in (A, B)] == [False, True]


def test_the_story_picture_leads_with_the_conclusion_on_a_band_of_its_own():
    def corner(added):
        file = story_picture(stories(CASE)[0], GREY, CASE, added)
        return np.asarray(Image.open(io.BytesIO(file)))[4, 4].mean()

    assert corner(concluded()) < 60 and corner(Additions()) > 200

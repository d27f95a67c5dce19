import numpy as np
import pytest

from splicecore import Photo, load_photo
from splicecore.checking.finding import Finding
from splicecore.copies import wording as copies_wording
from splicecore.copies.comparison import compare_copies
from splicecore.messages import Message
from splicecore.provenance.facts import read_facts
from tests import signing
from tests.cases import case_with, report_of
from tests.copies import edited, reposted, second_shot, street
from tests.files import noise, saved

DATA = reposted(edited())


def report(comparison, **options):
    finding = Finding(
        "cannot_assess",
        None,
        None,
        "lossless",
        Message("check-too-small", width=90, height=90, needed=160),
    )
    photo = load_photo(DATA)
    return report_of(case_with(finding, None, comparison, photo), photo, **options)


def against(rgb, name="b.png", **options):
    return compare_copies("a.jpg", load_photo(DATA), name, Photo.from_pixels(rgb), **options)


def test_the_views_are_aligned_and_reach_over_what_was_cropped_away():
    comparison = against(street())
    assert comparison.area == pytest.approx((-28, 0, 448, 336), abs=1)
    first, second = (view.astype(float) for view in comparison.views)
    assert np.abs(first - second)[500:900, 200:1200].mean() < 5
    assert np.ptp(first[:, :80]) == 0 < np.ptp(second[:, :80])
    assert str(copies_wording.against_best(comparison.difference)).endswith("at the top right.")


@pytest.mark.parametrize("path", ["Source - A. Name/b.png", "C:\\A. Name\\b.png", "a.zip/x/b.png"])
def test_a_copy_is_named_without_its_folder(path):
    assert against(street(1), path).second.name == "b.png"


def test_a_thumbnail_is_pictured_only_on_request():
    comparison = against(street(), is_thumbnail=True)
    assert "differ in one region" in report(comparison)
    assert 'alt="The other copy"' not in report(comparison)
    assert 'alt="The other copy"' in report(comparison, thumbnails=True)


@pytest.mark.parametrize(
    ("rgb", "words"),
    [(street(), "one region"), (street(1), "Not the same"), (second_shot(), "second shot")],
)
def test_each_answer_is_reported_and_the_name_stays_text(rgb, words):
    page = report(against(rgb, "<script>.png"))
    assert words in page and 'alt="The other copy"' in page
    assert "<script>" not in page and "&lt;script&gt;.png" in page


def test_the_parent_thumbnail_is_the_earliest_opened_file_and_never_a_placed_one():
    wide, square, tall = (saved(noise((*s, 3)), "JPEG") for s in ((16, 32), (16, 16), (32, 16)))
    parent = signing.edited(parent=wide, file=square)
    data = signing.edited(parent=parent, placed=tall, file=square)
    height, width, _ = read_facts(load_photo(data)).parent_thumbnail.shape
    assert width == 2 * height
    assert read_facts(load_photo(square)).parent_thumbnail is None

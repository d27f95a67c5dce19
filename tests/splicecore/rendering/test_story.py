import io
import re
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
from PIL import Image, ImageDraw

from splicecore import Photo, load_photo
from splicecore.base.geometry import Box
from splicecore.cases.additions import Additions
from splicecore.copies.comparison import compare_copies
from splicecore.provenance.statements import Kind, Statement
from splicecore.provenance.validation import Status
from splicecore.rendering import heatmaps, story_figure
from splicecore.rendering.story import stories
from splicecore.rendering.story_picture import story_picture
from splicecore.runtime.rates import Rates
from tests import copies
from tests.cases import case_with, text
from tests.files import exif_with_location, noise, saved, xmp
from tests.marked import UNASSESSED, marked

TAG = "A lead, not proof"
SHAPE = 240, 320
A, B, C, D, E = ((8 + 64 * index, 8 + 40 * index, 48, 48) for index in range(5))
PASTED, QUIET = marked(SHAPE, [A]), marked(SHAPE)
GREY = Photo.from_pixels(np.full((*SHAPE, 3), 90, np.uint8))
COPY = load_photo(copies.reposted(copies.edited()))


@pytest.fixture(autouse=True)
def rates(monkeypatch):
    """The measured ones change with every training run."""

    def quoted(_fake, band):
        return Rates(0.1, 0.004, None) if band == "low" else Rates(0.7, 0.03, None)

    for module in "checking.finding", "cases.examining":
        monkeypatch.setattr(f"splicecore.{module}.quoted", quoted)


@pytest.fixture(scope="module")
def compared():
    others = {
        "changed": copies.street(),
        "unchanged": copies.edited(),
        "unrelated": copies.street(1),
        "second_shot": copies.second_shot(),
    }
    return {
        key: compare_copies("a", COPY, "b", Photo.from_pixels(rgb)) for key, rgb in others.items()
    }


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, after a check that it is whole and large enough for a phone."""
    texts, write = [], ImageDraw.ImageDraw.text

    def record(draw, position, line, fill, font, anchor=None, **options):
        left, top, right, bottom = draw.textbbox(position, line, font, anchor)
        assert min(left, top) >= 0 and right <= draw.im.size[0] and bottom <= draw.im.size[1]
        assert font.size * 390 / story_figure.SIDE >= 10
        texts.append(line)
        write(draw, position, line, fill, font, anchor, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", record)
    return texts


def assert_cautious(story, *expected):
    sentences = text(*story.sentences)
    assert len(re.findall(r"\.( |$)", sentences)) == 2
    everything = text(story.headline, *story.caveats, sentences)
    assert not re.search(r"authentic|\breal\b|fake|genuine", everything, re.IGNORECASE)
    assert str(story.headline).startswith("No conclusion") != story.answer.startswith("signs")
    for words in expected:
        assert words in sentences


def first_picture(case, photo):
    return story_picture(stories(case)[0], photo, case, Additions())


def figure_of(finding, photo):
    case = case_with(finding)
    return np.asarray(
        story_figure.figure(photo, case, case.evidence[0], Additions(), is_for_story=True)
    )


def opened(file):
    return np.asarray(Image.open(io.BytesIO(file)), int)


@pytest.mark.parametrize(
    ("finding", "words"),
    [
        (PASTED, ["one area", "not proof", "about 3 in 100 untouched"]),
        (marked(SHAPE, [A, B], band="low"), ["2 areas", "fewer than 1 in 100"]),
        (marked(SHAPE, twins=[[A, B]]), ["one part of this picture appears twice", "not proof"]),
        (marked(SHAPE, twins=[[A, B, C]]), ["appears 3 times"]),
        (marked(SHAPE, [E], [[A, B], [C, D]]), ["2 parts", "not proof"]),
        (QUIET, ["marked nothing", "does not rule out", "miss about 3 in 10"]),
        (marked(SHAPE, band="low"), ["could not tell", "nothing either way"]),
        (UNASSESSED, ["could not assess", "nothing either way"]),
    ],
)
def test_each_verdict_has_its_sentences_and_its_caveat_in_the_picture(finding, words, written):
    case = case_with(finding)
    story = stories(case)[0]
    assert_cautious(story, *words)
    story_picture(story, GREY, case, Additions())
    assert text(story.headline) in text(*written) and text(*story.caveats) in text(*written)
    assert (TAG in written) == bool(finding.regions)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("changed", ["in one area, at the top right", "does not show which copy came first"]),
        ("unchanged", ["no difference", "does not rule out editing"]),
        ("unrelated", ["could not match"]),
        ("second_shot", ["two separate shots", "not certain"]),
    ],
)
def test_each_comparison_has_its_sentences_and_shows_both_copies(compared, key, words, written):
    case = case_with(UNASSESSED, None, compared[key])
    story = stories(case)[0]
    assert_cautious(story, *words)
    story_picture(story, COPY, case, Additions())
    assert {"This copy", "The other copy"} <= set(written)
    assert text(*story.caveats) in text(*written)


@pytest.mark.parametrize("kind", [kind for kind in get_args(Kind) if kind != "screen_capture"])
def test_a_label_is_quoted_for_what_its_signature_is_worth_and_without_the_file_s_text(kind):
    for signature in get_args(Status):
        statement = Statement(kind, "Secret", "Secret", (), signature, "Secret")
        story = stories(case_with(QUIET, statement))[0]
        assert_cautious(story, "carries a label", "cannot test")
        is_intact = signature in ("trusted", "valid", "expired")
        assert ("digitally signed" in text(*story.caveats)) == is_intact
        assert ("recognised" in text(*story.caveats)) == (signature == "trusted")
        assert "Secret" not in text(story.headline, *story.caveats, *story.sentences)


def test_nothing_found_is_not_offered_when_something_else_is_known(compared):
    def topics(*results):
        return [story.evidence and story.evidence.kind for story in stories(case_with(*results))]

    assert topics(QUIET, Statement("generated")) == ["label"]
    assert topics(QUIET, Statement("screen_capture")) == [None]
    assert topics(QUIET, None, compared["changed"]) == ["changed"]
    assert topics(PASTED, None, compared["unchanged"]) == ["pasted"]
    everything = topics(PASTED, Statement("composite"), compared["changed"])
    assert everything == ["label", "pasted", "changed"]


def test_the_picture_of_a_labelled_file_tells_the_label_and_outlines_nothing(written):
    first_picture(case_with(PASTED, Statement("generated")), GREY)
    assert "Signs of AI. This file says that it was made by AI." in text(*written)
    assert TAG not in written and "pasted" not in text(*written)


@pytest.mark.parametrize("shape", [(8, 8), (8, 6000), (6000, 8), (300, 200), (3000, 4000)])
def test_a_photo_of_any_size_gives_a_picture_for_the_web(shape, written):
    finding = marked(shape, [(shape[1] // 8 * 8 - 8, 0, 8, 8)])
    photo = Photo.from_pixels(np.zeros((*shape, 3), np.uint8))
    height, width, _ = opened(first_picture(case_with(finding), photo)).shape
    assert width == 1200 and 500 < height < 1800
    assert {TAG, "1"} <= set(written)


def test_outlines_lie_on_their_regions_and_the_tag_hides_none():
    rng = np.random.default_rng(0)
    for _ in range(8):
        rows, columns = rng.integers(24, 200, 2).tolist()
        box = Box(8 * int(rng.integers(2, columns - 9)), 8 * int(rng.integers(6, rows - 9)), 64, 64)
        rgb = np.zeros((8 * rows, 8 * columns, 3), np.uint8)
        rgb[box.slices] = 0, 0, 255
        finding = marked(rgb.shape[:2], [box])
        drawn = figure_of(finding, Photo.from_pixels(rgb))
        ys, xs = np.nonzero((drawn == (0, 0, 255)).all(axis=2))
        row = drawn[(ys.min() + 3 * ys.max()) // 4]
        assert (row[xs.min() + 2 : xs.max() - 2] == (0, 0, 255)).all()
        assert row[xs.min() - 12 : xs.min()].min(axis=1).max() == 255
        assert row[xs.max() : xs.max() + 12].min(axis=1).max() == 255


def test_twins_are_joined_in_their_colour():
    finding = marked(SHAPE, twins=[[(8, 96, 48, 48), (264, 96, 48, 48)]])
    drawn = figure_of(finding, GREY)
    assert tuple(drawn[451, 600]) == heatmaps.TWIN_COLOURS[0]


def test_it_leaves_out_the_metadata_the_chat_round_a_photo_and_the_thumbnail(compared):
    rgb = np.full((*SHAPE, 3), (0, 0, 255), np.uint8)
    rgb[80:] = noise((160, 320, 1))
    tags = {"exif": exif_with_location(), "xmp": xmp('photoshop:City="Lviv"'), "comment": "Lviv"}
    photo = load_photo(saved(rgb, "JPEG", **tags))
    finding = replace(QUIET, panels=(Box(0, 96, 320, 144),), is_cropped=True)
    file = first_picture(case_with(finding), photo)
    assert [marker for marker, _ in Image.open(io.BytesIO(file)).applist] == ["APP0"]
    assert not (np.abs(opened(file) - (0, 0, 255)).sum(axis=2) < 60).any()

    changed = compared["changed"]
    with_thumbnail = replace(changed, second=replace(changed.second, is_thumbnail=True))
    (story,) = stories(case_with(QUIET, None, with_thumbnail))
    assert "a preview stored in its own file" in str(story.sentences[0])
    blanked = replace(with_thumbnail, views=tuple(map(np.zeros_like, changed.views)))
    pictures = (
        first_picture(case_with(QUIET, None, each), COPY) for each in (with_thumbnail, blanked)
    )
    assert len(set(pictures)) == 1


def test_the_tag_hides_no_small_region_that_lies_round_the_largest():
    large = Box(480, 320, 240, 160)
    small = [Box(*corner, 24, 24) for corner in ((592, 504), (760, 392), (400, 392), (592, 232))]
    rgb = np.zeros((800, 1200, 3), np.uint8)
    for box in small:
        rgb[box.slices] = 0, 0, 255
    drawn = figure_of(marked((800, 1200), [large, *small]), Photo.from_pixels(rgb))
    assert all(tuple(drawn[box.top + 12, box.left + 12]) == (0, 0, 255) for box in small)

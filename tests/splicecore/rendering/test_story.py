import io
import re
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
from PIL import Image, ImageDraw
from splicecore.rendering.story_wording import TAG, stories

from splicecore import Photo, load_photo
from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.copies.comparison import compare_copies
from splicecore.provenance.statements import Kind, Statement
from splicecore.provenance.validation import Status
from splicecore.rendering import overlay, story_figure
from splicecore.rendering.story_picture import story_picture
from splicecore.runtime.rates import Rates
from tests import copies
from tests.files import exif_with_location, noise, saved, xmp
from tests.marked import UNASSESSED, marked

SHAPE = 240, 320
A, B, C, D, E = ((8 + 64 * index, 8 + 40 * index, 48, 48) for index in range(5))
PASTED, QUIET = marked(SHAPE, [A]), marked(SHAPE)
GREY = Photo.from_pixels(np.full((*SHAPE, 3), 90, np.uint8))
COPY = load_photo(copies.reposted(copies.edited()))


@pytest.fixture(autouse=True)
def rates(monkeypatch):
    """The measured ones change with every training run."""
    by_band = {"low": Rates(0.1, 0.004, None)}
    quoted = property(lambda finding: by_band.get(finding.band, Rates(0.7, 0.03, None)))
    monkeypatch.setattr(Finding, "rates", quoted)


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

    def record(draw, position, text, fill, font, anchor=None, **options):
        left, top, right, bottom = draw.textbbox(position, text, font, anchor)
        assert min(left, top) >= 0 and right <= draw.im.size[0] and bottom <= draw.im.size[1]
        assert text.isascii() and font.size * 390 / story_figure.SIDE >= 10
        texts.append(text)
        write(draw, position, text, fill, font, anchor, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", record)
    return texts


def assert_cautious(story, *expected):
    text = " ".join(story.sentences)
    assert len(re.findall(r"\.( |$)", text)) == 2
    everything = f"{story.headline} {story.caveat} {text}"
    assert not re.search(r"authentic|\breal\b|fake|genuine", everything, re.IGNORECASE)
    assert story.headline.startswith("No conclusion") == (story.tone == "open")
    for words in expected:
        assert words in text


def opened(file):
    return np.asarray(Image.open(io.BytesIO(file)), int)


@pytest.mark.parametrize(
    ("finding", "words"),
    [
        (PASTED, ["one area", "not proof", "about 3 in 100 untouched"]),
        (marked(SHAPE, [A, B], band="low"), ["two areas", "fewer than 1 in 100"]),
        (marked(SHAPE, twins=[[A, B]]), ["one part of this picture appears twice", "not proof"]),
        (marked(SHAPE, twins=[[A, B, C]]), ["appears three times"]),
        (marked(SHAPE, [E], [[A, B], [C, D]]), ["two parts", "one area besides"]),
        (QUIET, ["marked nothing", "does not rule out", "miss about 3 in 10"]),
        (marked(SHAPE, band="low"), ["could not tell", "nothing either way"]),
        (UNASSESSED, ["could not assess", "nothing either way"]),
    ],
)
def test_each_verdict_has_its_sentences_and_its_caveat_in_the_picture(finding, words, written):
    (story,) = stories(finding)
    assert_cautious(story, *words)
    story_picture(story, GREY, finding)
    assert story.headline in " ".join(written) and story.caveat in " ".join(written)
    assert (TAG in written) == bool(finding.regions)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("changed", ["in one area, at the top right", "does not show which came first"]),
        ("unchanged", ["no difference", "does not rule out editing"]),
        ("unrelated", ["could not match"]),
        ("second_shot", ["two separate shots", "not certain"]),
    ],
)
def test_each_comparison_has_its_sentences_and_shows_both_copies(compared, key, words, written):
    (story,) = (s for s in stories(UNASSESSED, None, compared[key]) if s.topic == "copies")
    assert_cautious(story, *words)
    story_picture(story, COPY, UNASSESSED, compared[key])
    assert {"This copy", "The other copy"} <= set(written)
    assert story.caveat in " ".join(written)


@pytest.mark.parametrize("kind", [kind for kind in get_args(Kind) if kind != "screen_capture"])
def test_a_label_is_quoted_for_what_its_signature_is_worth_and_without_the_file_s_text(kind):
    for signature in get_args(Status):
        (story,) = stories(QUIET, Statement(kind, "Secret", "Secret", (), signature, "Secret"))
        assert_cautious(story, "carries a label", "cannot test")
        is_intact = signature in ("trusted", "valid", "expired")
        assert ("digitally signed" in story.caveat) == is_intact
        assert ("recognised" in story.caveat) == (signature == "trusted")
        assert "Secret" not in repr(story)


def test_nothing_found_is_not_offered_when_something_else_is_known(compared):
    def topics(*results):
        return [story.topic for story in stories(*results)]

    assert topics(QUIET, Statement("generated")) == ["label"]
    assert topics(QUIET, Statement("screen_capture")) == ["check"]
    assert topics(QUIET, None, compared["changed"]) == ["copies"]
    assert topics(PASTED, None, compared["unchanged"]) == ["check"]
    assert topics(PASTED, Statement("composite"), compared["changed"]) == [
        "label",
        "copies",
        "check",
    ]


@pytest.mark.parametrize("shape", [(8, 8), (8, 6000), (6000, 8), (300, 200), (3000, 4000)])
def test_a_photo_of_any_size_gives_a_picture_for_the_web(shape, written):
    finding = marked(shape, [(shape[1] // 8 * 8 - 8, 0, 8, 8)])
    photo = Photo.from_pixels(np.zeros((*shape, 3), np.uint8))
    height, width, _ = opened(story_picture(stories(finding)[0], photo, finding)).shape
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
        drawn = np.asarray(story_figure.check_figure(Photo.from_pixels(rgb), finding, False))
        ys, xs = np.nonzero((drawn == (0, 0, 255)).all(axis=2))
        row = drawn[(ys.min() + 3 * ys.max()) // 4]
        assert (row[xs.min() + 2 : xs.max() - 2] == (0, 0, 255)).all()
        assert row[xs.min() - 12 : xs.min()].min(axis=1).max() == 255
        assert row[xs.max() : xs.max() + 12].min(axis=1).max() == 255


def test_twins_are_joined_in_their_colour():
    finding = marked(SHAPE, twins=[[(8, 96, 48, 48), (264, 96, 48, 48)]])
    drawn = np.asarray(story_figure.check_figure(GREY, finding, False))
    assert tuple(drawn[451, 600]) == overlay.TWIN_COLOURS[0]


def test_it_leaves_out_the_metadata_the_chat_round_a_photo_and_the_thumbnail(compared):
    rgb = np.full((*SHAPE, 3), (0, 0, 255), np.uint8)
    rgb[80:] = noise((160, 320, 1))
    tags = {"exif": exif_with_location(), "xmp": xmp('photoshop:City="Lviv"'), "comment": "Lviv"}
    photo = load_photo(saved(rgb, "JPEG", **tags))
    finding = replace(QUIET, panels=(Box(0, 96, 320, 144),), is_cropped=True)
    file = story_picture(stories(finding)[0], photo, finding)
    assert [marker for marker, _ in Image.open(io.BytesIO(file)).applist] == ["APP0"]
    assert not (np.abs(opened(file) - (0, 0, 255)).sum(axis=2) < 60).any()

    changed = compared["changed"]
    with_thumbnail = replace(changed, second=replace(changed.second, is_thumbnail=True))
    (story,) = stories(QUIET, None, with_thumbnail)
    assert "a preview stored in its own file" in story.sentences[0]
    blanked = replace(with_thumbnail, views=tuple(map(np.zeros_like, changed.views)))
    pictures = (story_picture(story, COPY, QUIET, each) for each in (with_thumbnail, blanked))
    assert len(set(pictures)) == 1

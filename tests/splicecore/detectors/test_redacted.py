import cv2
import numpy as np
import pytest

from benchmarks import layouts
from benchmarks.redactions import WAYS, redacted
from splicecore import Box, Photo, check, examine, load_photo
from splicecore.layout import boxes
from splicecore.layout.redactions import find_redactions
from splicecore.rendering import wording
from splicecore.synthesis.composites import Treatment
from splicecore.synthesis.examples import example_of, load_stock
from tests.cases import report_of, text
from tests.copies import street
from tests.synthetic import spliced_photo

FACE = Box(250, 200, 120, 140)


def with_redaction(rgb, way, box=FACE):
    return redacted(rgb, box, way, np.random.default_rng(WAYS.index(way)))


def quiet():
    return load_photo(example_of("quiet").path).rgb


@pytest.mark.parametrize("way", WAYS)
def test_a_redaction_is_told_where_it_is_and_not_accused(way):
    photo = Treatment(quality=90).apply(with_redaction(quiet(), way))
    case = examine(photo)
    (told,) = (each for each in case.evidence if each.kind == "redacted")
    assert [region.box for region in told.regions] == [pytest.approx(FACE, abs=32)]
    assert told.sign is None and not case.finding.regions
    assert np.isnan(case.finding.map.scores(boxes.grown(FACE, -32))).all()
    assert "could not be checked" in text(*wording.remarks(case))
    assert str(told.title) in report_of(case, photo)


@pytest.mark.parametrize("way", ["pixelated", "blacked out"])
def test_a_redaction_hides_no_pasted_region_elsewhere(way):
    finding = check(Photo.from_pixels(with_redaction(spliced_photo(), way, Box(60, 280, 110, 130))))
    assert len(finding.redactions) == 1
    assert finding.map.mask()[200, 450] and not finding.map.mask()[345, 115]


def test_a_redaction_is_found_in_a_screenshot_and_in_a_large_photo():
    rgb = with_redaction(quiet(), "blurred")
    staged = layouts.screenshot(rgb, 0)
    (found,) = check(load_photo(staged.data)).redactions
    face = np.zeros(rgb.shape[:2], bool)
    face[FACE.slices] = True
    assert staged.carry(face)[found.slices].mean() > 0.6
    large = cv2.resize(rgb, None, fx=3, fy=3)
    assert find_redactions(large) == [pytest.approx(np.multiply(FACE, 3), abs=96)]


@pytest.mark.parametrize("stock", load_stock(), ids=lambda stock: stock.path.stem)
def test_a_photo_has_none_even_with_a_soft_background_or_a_pasted_piece(stock):
    rgb = load_photo(stock.path).rgb
    portrait, pasted = cv2.GaussianBlur(rgb, (0, 0), 6), rgb.copy()
    portrait[150:, 250:450] = rgb[150:, 250:450]
    pasted[FACE.slices] = street()[FACE.slices]
    assert [find_redactions(each) for each in (rgb, portrait, pasted)] == [[], [], []]


@pytest.mark.parametrize("shape", [(1, 1), (95, 400), (97, 103), (100, 9000)])
def test_any_size_is_taken(shape):
    assert find_redactions(np.full((*shape, 3), 90, np.uint8)) == []

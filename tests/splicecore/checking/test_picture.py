"""`check` on pictures that hold more than a plain photo."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import ExifTags, Image

from benchmarks import layouts
from splicecore import Box, Photo, check, load_photo
from splicecore.checking.discounting import discounted
from splicecore.checking.verdict import assess
from splicecore.checking.weighing import weigh
from splicecore.imaging.encoding import encode
from splicecore.layout import boxes
from splicecore.layout.hairlines import inside_hairline
from tests.synthetic import camera_photo, spliced_photo

PASTED = Box(360, 120, 192, 176)


def on_page(*placed):
    page = np.full((1100, 1400, 3), 245, np.uint8)
    for rgb, left, top in placed:
        page[top : top + rgb.shape[0], left : left + rgb.shape[1]] = rgb
    return page


@pytest.fixture(scope="module")
def pair():
    return Photo.from_pixels(on_page((camera_photo(1), 30, 50), (spliced_photo(), 704, 560)))


def test_a_plain_photo_is_one_panel_and_gets_the_plain_verdict():
    photo = Photo.from_pixels(spliced_photo())
    finding, plain = check(photo), assess(photo)
    assert finding.panels == (Box(0, 0, 640, 480),)
    assert not finding.is_cropped and not finding.overlays
    assert (finding.score, finding.regions) == (plain.score, plain.regions)


def test_a_splice_in_one_panel_is_found_at_its_place_in_the_picture(pair):
    finding = check(pair)
    assert finding.panels == (Box(30, 50, 640, 480), Box(704, 560, 640, 480))
    assert finding.panel_verdicts == ("nothing_found", "inconsistent")
    assert finding.verdict == "inconsistent" and finding.score > 0
    assert finding.regions[0].box == pytest.approx(boxes.moved(PASTED, 704, 560), abs=40)
    for region, drawn in zip(finding.regions, finding.map.regions(), strict=True):
        assert (region.box, region.share) == (drawn.box, pytest.approx(drawn.share))
    for result in finding.map, *finding.cues.values():
        scores = result.scores()
        assert scores.shape == (1100, 1400)
        assert np.isnan(scores[:, 672:704]).all() and np.isfinite(scores[290, 350])


def test_given_panels_replace_the_located_ones(pair):
    finding = check(pair, [(30, 50, 640, 480), (700, 20, 100, 100)])
    assert finding.panels_given and finding.verdict == "nothing_found"
    assert finding.panel_verdicts == ("nothing_found", "cannot_assess")
    assert check(pair).verdict == "inconsistent"


def test_with_no_panel_to_assess_there_is_a_reason_and_no_map(pair):
    finding = check(pair, [(40, 60, 120, 120), (0, 0, 2, 2)])
    assert finding.verdict == "cannot_assess" and finding.map is None
    assert "about the largest" in finding.reason and "too small" in finding.reason


def test_a_turned_jpeg_gets_the_same_regions_turned():
    page = on_page((spliced_photo(), 101, 203))[:803, :905]
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 3
    plain, turned = (
        check(load_photo(encode(page, "JPEG", quality=100, subsampling=0, **options)))
        for options in ({}, {"exif": exif})
    )
    mask, turned_mask = plain.map.mask(), turned.map.mask()[::-1, ::-1]
    assert (mask & turned_mask).sum() > 0.8 * (mask | turned_mask).sum() > 0


@pytest.mark.parametrize("seed", [0, 1])
def test_a_logo_and_a_caption_are_overlays_and_no_finding(seed):
    finding = check(load_photo(layouts.captioned(camera_photo(seed), seed).data))
    assert len(finding.overlays) == 2
    assert np.isnan(finding.map.scores(boxes.grown(finding.overlays[0], -4))).all()
    assert finding.verdict == "nothing_found"


@pytest.mark.parametrize("orientation", [1, 6])
def test_a_drawing_explains_its_own_halo_but_not_a_splice_under_it(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    photo = load_photo(encode(camera_photo(), "JPEG", quality=95, exif=exif))
    logits = np.full((60, 80), -8, np.float32)
    logits[4:16, 4:16] = logits[30:58, 40:78] = 5
    drawn = [Box(48, 48, 64, 64), Box(400, 320, 64, 32)]
    if orientation == 6:
        drawn = [Box(480 - top - height, left, height, width) for left, top, width, height in drawn]
    left = discounted(replace(weigh(photo), logits=logits), photo, drawn, panels=2).logits
    assert left[:25].max() < 0
    assert left[41:43, 51:57].max() < 0
    assert left[50, 70] == pytest.approx(5 - np.log(2))


@pytest.mark.parametrize(("thickness", "level"), [(1, 0), (1, 255), (3, 128), (8, 0)])
def test_a_thin_border_changes_nothing_but_the_places(thickness, level):
    rgb = load_photo(encode(spliced_photo(), "JPEG", quality=95)).rgb
    bordered = np.pad(rgb, [(thickness,) * 2] * 2 + [(0, 0)], constant_values=level)
    plain, finding = check(Photo.from_pixels(rgb)), check(Photo.from_pixels(bordered))
    assert (finding.score, finding.band, finding.is_cropped) == (plain.score, plain.band, False)
    assert finding.panels == (Box(0, 0, 640 + 2 * thickness, 480 + 2 * thickness),)
    assert [region.box for region in finding.regions] == [
        boxes.moved(region.box, thickness, thickness) for region in plain.regions
    ]
    inside = finding.map.scores(Box(thickness, thickness, 640, 480))
    np.testing.assert_array_equal(inside, plain.map.scores())


@pytest.mark.parametrize("save", [Photo.from_pixels, load_photo])
def test_a_border_that_was_saved_as_jpeg_is_left_out_on_the_grid(save):
    data = encode(np.pad(camera_photo(), [(1, 1), (1, 1), (0, 0)]), "JPEG", quality=92)
    photo = save(data if save is load_photo else load_photo(data).rgb)
    assert inside_hairline(photo) == Box(8, 8, 624, 464)
    assert check(photo).map.scores().shape == (482, 642)


def test_a_photo_that_only_fades_to_black_has_no_border():
    rgb = camera_photo()
    rgb[np.hypot(*(np.indices((480, 640)) - [[[240]], [[320]]])) > 235] = 0
    assert inside_hairline(Photo.from_pixels(rgb)) is None

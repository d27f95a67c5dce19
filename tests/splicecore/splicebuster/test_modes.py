from unittest.mock import Mock

import numpy as np
import pytest

import splicecore
from benchmarks.scoring import f1, map_scores
from splicecore import Photo, PhotoError, localize
from splicecore.base.geometry import Box
from splicecore.splicebuster import windows
from tests.synthetic import camera_photo, spliced_photo

SPLICE = Box(360, 120, 192, 176)
MODES = [
    {"method": "gu"},
    {"method": "gg"},
    {"method": "box", "box": SPLICE},
    {"method": "box", "box": SPLICE, "features": "trace"},
]


def truth(box=SPLICE, shape=(480, 640)):
    mask = np.zeros(shape, bool)
    mask[box.slices] = True
    return mask


@pytest.mark.parametrize("mode", MODES)
def test_a_splice_is_marked_and_the_map_is_always_the_same(mode):
    first, second = (localize(Photo.from_pixels(spliced_photo()), **mode) for _ in range(2))
    assert first.scores().dtype == np.float32
    assert map_scores(first, truth())[0] > 0.85
    assert first.mask()[truth()].mean() > 0.3
    assert first.mask()[~truth()].mean() < 0.02
    np.testing.assert_array_equal(first.scores(), second.scores())


@pytest.mark.parametrize("mode", MODES)
def test_an_untouched_photo_has_no_region_but_a_readable_map(mode):
    result = localize(Photo.from_pixels(camera_photo()), **mode)
    assert not result.mask().any()
    assert np.nanstd(result.scores()) > 0


@pytest.mark.parametrize("method", ["gu", "gg"])
def test_a_384_by_256_photo_gets_a_map(method):
    box = Box(200, 60, 120, 110)
    result = localize(Photo.from_pixels(spliced_photo(0, (256, 384), box)), method)
    assert map_scores(result, truth(box, (256, 384)))[0] > 0.8


def test_the_papers_settings_can_be_chosen():
    photo = Photo.from_pixels(spliced_photo(0, (720, 960)))
    result = localize(photo, "gu", settings=splicecore.PAPER)
    assert map_scores(result, truth(shape=(720, 960)))[1] > 0.95
    assert not np.array_equal(result.grid, localize(photo, "gu").grid)


def test_all_modes_share_one_pass_over_the_pixels(monkeypatch):
    counter = Mock(side_effect=windows.luma_histograms)
    monkeypatch.setattr(windows, "luma_histograms", counter)
    photo = Photo.from_pixels(camera_photo())
    for mode in [*MODES, {"method": "box", "box": (10, 10, 90, 90)}]:
        localize(photo, **mode)
    assert counter.call_count == 1


@pytest.mark.parametrize("features", ["residual", "trace"])
def test_references_stand_in_for_the_rest_of_the_photo(features):
    references = [Photo.from_pixels(camera_photo(seed)) for seed in (5, 7)]

    def differs(rgb):
        whole = (0, 0, 640, 480)
        result = localize(
            Photo.from_pixels(rgb), "box", whole, features=features, references=references
        )
        return result.mask()

    assert f1(differs(spliced_photo()), truth()) > 0.6
    assert not differs(camera_photo()).any()


@pytest.mark.parametrize(
    ("box", "advice"),
    [
        ((0, 0, 640, 480), "too little of the photo"),
        ((10, 10, 5, 200), "too small"),
        ((700, 0, 50, 50), "none of the photo"),
        ((0, 0, -5, 50), "no area"),
        ((0, 0, np.nan, 50), "four numbers"),
        ((20, 20, 60, 60), "burnt out"),
        (None, "needs a box"),
    ],
)
def test_a_bad_box_gets_advice(box, advice):
    rgb = camera_photo()
    rgb[8:120, 8:120] = 255
    with pytest.raises(PhotoError, match=advice):
        localize(Photo.from_pixels(rgb), "box", box)


def test_an_oversaturated_photo_or_reference_has_no_trace():
    plain, vivid = (Photo.from_pixels(camera_photo() * np.uint8([1, 1, blue])) for blue in (1, 0))
    box = 100, 100, 200, 200
    with pytest.raises(PhotoError, match="This photo is oversaturated"):
        localize(vivid, "box", box, features="trace")
    with pytest.raises(PhotoError, match="A reference photo is oversaturated"):
        localize(plain, "box", box, features="trace", references=[vivid])


@pytest.mark.parametrize(
    ("rgb", "cause"),
    [(camera_photo(shape=(40, 900)), "too small"), (np.full((300, 300, 3), 90, np.uint8), "blank")],
)
def test_a_tiny_or_blank_photo_is_refused_with_its_cause(rgb, cause):
    with pytest.raises(PhotoError, match=cause):
        localize(Photo.from_pixels(rgb), "gu")

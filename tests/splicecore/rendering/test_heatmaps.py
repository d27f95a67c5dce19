import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

import splicecore
from splicecore.base.scoremap import Scale, ScoreMap
from splicecore.imaging.photo import Photo
from splicecore.messages import say
from splicecore.rendering import heatmaps, paper_wording
from tests.marked import marked
from tests.synthetic import camera_photo

SCALE = Scale(0, 10, 6)


def hot_corner():
    """800×1000: calm, with a hot square at the lower right and an unassessed strip on top."""
    grid = np.zeros((100, 125), np.float32)
    grid[60:90, 80:110], grid[:10] = 10, np.nan
    photo = Photo.from_pixels(np.full((800, 1000, 3), 40, np.uint8))
    return photo, ScoreMap("gu", grid, 8, (800, 1000), SCALE)


@pytest.fixture
def written(monkeypatch):
    texts, write = [], ImageDraw.ImageDraw.text

    def record(draw, position, text, *args, **kwargs):
        texts.append(text)
        write(draw, position, text, *args, **kwargs)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", record)
    return texts


def opened(png):
    return np.asarray(Image.open(io.BytesIO(png)))


def test_scale_is_fixed_and_grows_lighter():
    scores = np.array([[-5, 0, 2, 10, 99]], np.float32)
    colours = np.asarray(heatmaps.heat_picture(scores, SCALE).convert("RGBA"))[0]
    np.testing.assert_array_equal(colours[:, :3], heatmaps.COLOURS[[0, 0, 50, 255, 255]])
    assert colours[:, 3].tolist() == [0, 0, 100, 255, 255]


def test_preview_only_ever_shrinks():
    photo = Photo.from_pixels(np.zeros((3, 3000, 3), np.uint8))
    assert heatmaps.preview(photo, 100).shape == (1, 100, 3)
    assert heatmaps.preview(photo, 5000).shape == (3, 3000, 3)


def test_colours_and_outline_lie_where_the_map_says():
    picture = opened(heatmaps.map_png(*hot_corner(), opacity=1))
    assert picture[600, 760].tolist() == heatmaps.COLOURS[255].tolist()
    assert picture[600, 200].tolist() == [40] * 3, "a calm area is not tinted"
    assert np.unique(picture[40]).tolist() == [30, 105], "what was not assessed is hatched"
    assert picture[600, 640].tolist() == [255, 255, 255]


def test_each_group_of_twins_has_a_colour_and_a_line_and_the_rest_stays_white():
    pairs = [[(80, top, 160, 96), (720, top, 160, 96)] for top in (96, 400)]
    finding = marked((800, 1000), [(400, 640, 80, 80)], pairs)
    picture = opened(
        heatmaps.map_png(hot_corner()[0], finding.map, None, 0, finding.regions, finding.twins)
    )
    for middle, colour in zip((144, 448), heatmaps.TWIN_COLOURS, strict=False):
        on_both_and_between = picture[middle, [80, 500, 879]]
        assert on_both_and_between.tolist() == [list(colour)] * 3
    assert picture[680, 400].tolist() == [255] * 3


def test_no_opacity_leaves_the_photo():
    assert opened(heatmaps.map_png(*hot_corner(), opacity=0))[600, 760].tolist() == [40] * 3


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({}, "Outlined: regions above the default threshold."),
        ({"threshold": 11}, "No region above a threshold of 11 (the default is 6)."),
        ({"regions": ()}, "Regions are not outlined on this map."),
    ],
)
def test_picture_carries_its_legend_and_caveat(options, line, written):
    legend = opened(heatmaps.map_png(*hot_corner(), **options))[800:]
    assert {say("maps-caveat"), line, "not assessed: 10%"} <= set(written)
    assert (legend == heatmaps.COLOURS[200]).all(axis=2).any()
    assert (legend[:, -5:] == 255).all(), "no line runs off the edge"


def test_a_paper_s_map_says_in_the_picture_why_it_outlines_nothing(written):
    photo = Photo.from_pixels(camera_photo())
    paper_map = splicecore.localize(photo, "gu", finding=marked((480, 640)))
    heatmaps.map_png(photo, paper_map)
    assert paper_wording.summary(paper_map) in " ".join(written)


@pytest.mark.parametrize("shape", [(8, 8), (8, 5000), (5000, 8)])
def test_odd_shapes_keep_a_readable_legend(shape):
    grid = np.full((shape[0] // 8, shape[1] // 8), 9, np.float32)
    photo = Photo.from_pixels(np.zeros((*shape, 3), np.uint8))
    picture = opened(heatmaps.map_png(photo, ScoreMap("gg", grid, 8, shape, SCALE)))
    assert 720 <= picture.shape[1] <= 1600


def test_mask_is_full_size_at_the_threshold():
    expected = np.zeros((800, 1000), bool)
    expected[480:720, 640:880] = True
    np.testing.assert_array_equal(opened(heatmaps.mask_png(hot_corner()[1], 6)), expected)
    assert not opened(heatmaps.mask_png(hot_corner()[1], 10)).any()

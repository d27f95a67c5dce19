import base64
import re

import numpy as np
import pytest

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Scale, ScoreMap
from splicecore.imaging.photo import Photo
from ui import layers
from ui.widgets.magnifier import WINDOW, window_at


def map_of(grid, overhang=(0, 0)):
    shape = tuple(8 * cells - extra for cells, extra in zip(grid.shape, overhang, strict=True))
    return ScoreMap("gu", grid.astype(np.float32), 8, shape, Scale(0, 2, 1), overhang)


def random_box(rng, width, height):
    (left, right), (top, bottom) = (sorted(rng.choice(n + 1, 2, False)) for n in (width, height))
    return Box(int(left), int(top), int(right - left), int(bottom - top))


def test_the_outline_and_number_lie_on_the_region_of_a_large_photo():
    grid = np.zeros((375, 500))
    grid[100:150, 300:400] = 1.5
    score_map = map_of(grid)
    points = np.array(re.findall(r"(\d+),(\d+)", layers.map_outline(score_map)), int)
    assert [*points.min(axis=0), *points.max(axis=0)] == pytest.approx(
        [2400, 800, 3200, 1200], abs=5
    )
    assert layers.numbers(score_map, tuple(score_map.regions())) == [(1, 2400, 800)]
    assert layers.map_outline(score_map, threshold=1.6) == ""


def test_a_speckled_map_and_a_noisy_photo_stay_small():
    rng = np.random.default_rng(0)
    for share in (0.1, 0.4, 0.6):
        speckles = map_of(2.0 * (rng.random((375, 500)) < share))
        assert len(layers.map_outline(speckles)) < 200_000
    noise = Photo.from_pixels(rng.integers(256, size=(1600, 1600, 3), dtype=np.uint8))
    assert len(base64.b64decode(layers.photo_layer(noise).split(",")[1])) <= layers.MAX_JPEG_BYTES


@pytest.mark.parametrize("seed", range(20))
def test_scores_in_a_box_are_those_of_the_whole_map(seed):
    rng = np.random.default_rng(seed)
    score_map = map_of(rng.random((9, 12)), tuple(rng.integers(8, size=2).tolist()))
    box = random_box(rng, *score_map.shape[::-1])
    assert np.array_equal(score_map.scores(box), score_map.scores()[box.slices])


@pytest.mark.parametrize("seed", range(20))
def test_the_magnifier_stays_in_its_area_and_holds_the_point(seed):
    rng = np.random.default_rng(seed)
    area = random_box(rng, 2000, 1500)
    point = area.left + rng.random() * area.width, area.top + rng.random() * area.height
    window = window_at(point, area)
    assert window[2:] == (min(WINDOW[0], area.width), min(WINDOW[1], area.height))
    for inner, outer, value in zip(window.slices[::-1], area.slices[::-1], point, strict=True):
        assert outer.start <= inner.start <= value <= inner.stop <= outer.stop

import base64
import io
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Scale, ScoreMap
from splicecore.checking.finding import Finding
from splicecore.imaging.photo import Photo
from ui import layers


def map_of(grid, overhang=(0, 0)):
    shape = tuple(8 * cells - extra for cells, extra in zip(grid.shape, overhang, strict=True))
    return ScoreMap("gu", grid.astype(np.float32), 8, shape, Scale(0, 2, 1), overhang)


def extent(path):
    points = np.array(re.findall(r"(\d+),(\d+)", path), int)
    return [*points.min(axis=0), *points.max(axis=0)]


def opened(uri):
    return Image.open(io.BytesIO(base64.b64decode(uri.split(",")[1])))


def random_box(rng, width, height):
    (left, right), (top, bottom) = (sorted(rng.choice(n + 1, 2, False)) for n in (width, height))
    return Box(int(left), int(top), int(right - left), int(bottom - top))


def test_the_outline_and_number_lie_on_the_region_of_a_large_photo():
    grid = np.zeros((375, 500))
    grid[100:150, 300:400] = 1.5
    score_map = map_of(grid)
    assert extent(layers.map_outline(score_map)) == pytest.approx([2400, 800, 3200, 1200], abs=5)
    assert layers.numbers(score_map, tuple(score_map.regions())) == [(1, 2400, 800)]
    assert layers.map_outline(score_map, threshold=1.6) == ""


def test_a_calm_area_is_clear_a_suspect_one_solid_and_an_unassessed_one_hatched():
    grid = np.repeat([[0, 2, np.nan]], 10, axis=1).repeat(10, axis=0)
    calm, suspect, unassessed = np.hsplit(
        np.asarray(opened(layers.heat_layer(map_of(grid))).convert("RGBA")), 3
    )
    assert not calm[..., 3].any()
    assert (suspect == [253, 231, 37, 255]).all()
    assert len(np.unique(unassessed.reshape(-1, 4), axis=0)) == 2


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


@pytest.mark.parametrize("seed", range(5))
def test_a_part_holds_the_true_pixels(seed):
    rng = np.random.default_rng(seed)
    photo = Photo.from_pixels(rng.integers(256, size=(90, 120, 3), dtype=np.uint8))
    box = random_box(rng, 120, 90)
    picture, is_true = layers.part_layer(photo, box)
    assert is_true
    assert np.array_equal(opened(picture), photo.rgb[box.slices])


def test_a_large_part_is_reduced_and_says_so():
    photo = Photo.from_pixels(np.zeros((600, 3300, 3), np.uint8))
    picture, is_true = layers.part_layer(photo, Box(100, 0, 3200, 600))
    assert (opened(picture).size, is_true) == ((1600, 300), False)


def test_twins_are_outlined_apart_from_a_pasted_region_that_encloses_one():
    grid = np.zeros((60, 80))
    grid[2:40, 2:4] = grid[2:4, 2:40] = 1.5  # A thin corner, whose box holds the first twin.
    grid[10:22, 10:24] = grid[45:57, 60:74] = 1.5
    score_map = map_of(grid)
    first, second, corner = score_map.regions()
    pair = (
        replace(first, kind="cloned", source=second.box),
        replace(second, kind="cloned", source=first.box),
    )
    finding = Finding("inconsistent", 1, score_map, "low", regions=(*pair, corner))
    assert extent(
        layers.regions_outline(finding.map, tuple(r for r in finding.regions if r.kind == "pasted"))
    ) == pytest.approx([16, 16, 320, 320], abs=1)
    assert (
        layers.regions_outline(
            finding.map, tuple(r for r in finding.regions if r.kind == "pasted")
        ).count("M")
        == 1
    )
    (twins,) = layers.twins(score_map, finding.twins)
    assert extent(twins.outline) == pytest.approx([80, 80, 592, 456], abs=1)
    assert twins.links == "M136,128L536,408"
    assert twins.numbers == [(1, 80, 80), (2, 480, 360)]

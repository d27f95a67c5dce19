import numpy as np
import pytest

from splicecore.cells.jpeg_lattice import grid_corner
from splicecore.synthesis.composites import Treatment, rescale
from tests.synthetic import camera_photo


@pytest.mark.parametrize("seed", range(12))
def test_the_grid_of_a_save_is_found_after_any_crop(seed):
    rng = np.random.default_rng(seed)
    rgb = Treatment(quality=int(rng.integers(60, 101))).apply(camera_photo(seed, (240, 320))).rgb
    left, top = rng.integers(40, size=2)
    assert grid_corner(rgb[top:, left:]) == (-left % 8, -top % 8)


def test_a_mirror_moves_the_grid_by_the_last_part_of_a_block():
    rgb = Treatment(quality=85).apply(camera_photo(shape=(243, 325))).rgb
    assert [grid_corner(rgb[:, ::-1]), grid_corner(rgb[::-1])] == [(5, 0), (0, 3)]


@pytest.mark.parametrize("seed", range(4))
def test_pixels_that_show_no_save_have_no_other_grid(seed):
    rgb = camera_photo(seed, (240, 320))
    resized = rescale(Treatment(quality=75).apply(rgb).rgb, 0.9)
    assert {grid_corner(each) for each in (rgb, resized, np.zeros_like(rgb))} == {(0, 0)}


def test_a_small_piece_does_not_set_the_grid():
    rgb = camera_photo()
    rgb[103:263, 205:365] = Treatment(quality=80).apply(camera_photo(1, (160, 160))).rgb
    assert grid_corner(rgb) == (0, 0)

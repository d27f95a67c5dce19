from dataclasses import replace

import cv2
import numpy as np
import pytest

from splicecore.cells.usable import survey
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import Treatment
from tests.synthetic import camera_photo


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (200, 30, 30)])
def test_black_burnt_and_drawn_areas_are_unusable(colour):
    rgb = camera_photo(shape=(160, 240))
    rgb[40:120, 80:160] = colour
    expected = np.ones((20, 30), bool)
    expected[5:15, 10:20] = False
    np.testing.assert_array_equal(survey(Photo.from_pixels(rgb)).usable, expected)


def test_one_transparent_pixel_costs_its_cell():
    transparent = np.zeros((160, 240), bool)
    transparent[17, 83] = True
    photo = replace(Photo.from_pixels(camera_photo(shape=(160, 240))), transparent=transparent)
    assert np.argwhere(~survey(photo).usable).tolist() == [[2, 10]]


@pytest.mark.parametrize("quality", [None, 80])
def test_a_lettered_bar_inside_a_border_is_cut_away(quality):
    bar = np.full((50, 640, 3), 30, np.uint8)
    cv2.putText(bar, "Photo: the agency", (10, 35), 0, 1, (255, 255, 255), 2)
    framed = np.pad(
        np.vstack([camera_photo(), bar]), [(20, 20), (20, 20), (0, 0)], constant_values=230
    )
    cells = survey(Treatment(quality=quality).apply(framed))
    assert cells.picture == (slice(3, 62), slice(3, 82))
    assert cells.usable.sum() == 59 * 79


def test_a_grainy_sky_is_no_bar():
    rgb = camera_photo()
    rgb[:100] = np.random.default_rng(0).normal(180, 2.5, (100, 640, 3))
    assert survey(Photo.from_pixels(rgb)).usable.all()

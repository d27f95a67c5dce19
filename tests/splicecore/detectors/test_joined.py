import cv2
import numpy as np
import pytest

from splicecore import Box, Photo, examine
from splicecore.layout.joins import find_joins
from splicecore.rendering import wording
from tests.cases import text
from tests.copies import street
from tests.synthetic import camera_photo, scene

WHOLE = Box(0, 0, 1024, 640)


def with_other_top(rows):
    rgb = camera_photo(1, (640, 1024))
    rgb[:rows] = (scene(7, (rows, 1024)) - 60).clip(8, 255)
    return rgb


def join_in(case):
    (told,) = (each for each in case.evidence if each.kind == "joined")
    assert told.sign is None
    return told


def test_a_strip_across_a_photo_is_checked_as_one_photo_and_its_join_is_told():
    case = examine(Photo.from_pixels(with_other_top(220)))
    assert case.finding.panels == (WHOLE,) and not case.finding.is_cropped
    assert [region.box for region in join_in(case).regions] == [Box(0, 207, 1024, 27)]


def test_two_halves_are_a_collage_that_is_checked_as_one_photo_too():
    case = examine(Photo.from_pixels(np.rot90(with_other_top(320)).copy()))
    assert len(case.finding.panels) == 2
    assert [region.box for region in join_in(case).regions] == [Box(307, 0, 27, 1024)]
    assert "Checked as one photo too" in text(*wording.remarks(case))


def test_a_gutter_a_plain_photo_and_a_pattern_have_no_join():
    tiles = np.tile(cv2.resize(street(), (256, 160)), (4, 4, 1))
    apart = np.vstack([cv2.resize(street(number), (1024, 320)) for number in (1, 2)])
    apart[316:324] = 255
    for rgb in apart, camera_photo(1, (640, 1024)), tiles:
        assert find_joins(rgb, WHOLE) == []


@pytest.mark.parametrize("panels", [[WHOLE], [(0, 0, 1024, 320), (0, 320, 1024, 320)]])
def test_a_crop_by_hand_is_not_checked_in_another_way(panels):
    assert len(join_in(examine(Photo.from_pixels(with_other_top(320)), panels=panels)).details) == 1

import numpy as np
import pytest

from splicecore import Box, Region
from splicecore.layout.backdrops import photo_on_backdrop
from tests.synthetic import camera_photo

PHOTO = Box(40, 300, 520, 400)


def story(shape=(1200, 600)):
    ramp = np.linspace(40, 200, shape[0]).astype(np.uint8)
    rgb = np.broadcast_to(ramp[:, None, None], (*shape, 3)).copy()
    rgb[PHOTO.slices] = camera_photo(shape=(PHOTO.height, PHOTO.width))
    return rgb


def region(box, rgb, fill=1.0):
    return Region(1, box, fill * box.width * box.height * 3 / rgb.size, 1.0)


def test_a_marked_rectangle_on_a_smooth_tall_backdrop_is_the_photo():
    assert photo_on_backdrop(story(), region(PHOTO, story())) == pytest.approx(PHOTO, abs=20)


@pytest.mark.parametrize(
    ("rgb", "box", "fill"),
    [
        (camera_photo(shape=(1200, 600)), PHOTO, 1.0),
        (story((800, 600)), PHOTO, 1.0),
        (story(), PHOTO, 0.7),
        (story(), Box(40, 300, 380, 400), 1.0),
    ],
    ids=["grain round it", "not a phone's screen", "no rectangle", "off centre"],
)
def test_any_other_region_stays_a_finding(rgb, box, fill):
    assert photo_on_backdrop(rgb, region(box, rgb, fill)) is None

from dataclasses import replace

import numpy as np
import pytest

from splicecore import Box, Photo
from splicecore.imaging.orientation import stored_photo, to_upright
from splicecore.imaging.photo import JpegCoding
from splicecore.layout import boxes
from splicecore.layout.cutting import cut_out, interior


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("panel", [Box(13, 21, 100, 90), Box(0, 0, 77, 85), Box(50, 60, 999, 999)])
def test_a_cut_starts_on_the_jpegs_grid_however_the_file_is_turned(orientation, panel):
    places = np.dstack([*np.indices((203, 157)), np.zeros((203, 157))]).astype(np.uint8)
    upright = Photo.from_pixels(np.ascontiguousarray(to_upright(places, orientation)))
    photo = replace(upright, jpeg=JpegCoding(np.ones((8, 8), int), True, orientation))
    panel = boxes.shared(panel, Box(0, 0, photo.width, photo.height))
    box = interior(photo, panel)
    assert boxes.shared(box, panel) == box
    assert box.width > panel.width - 22 and box.height > panel.height - 22
    assert not (stored_photo(cut_out(photo, box)).rgb[0, 0] % 8).any()


def test_the_whole_picture_is_not_copied():
    photo = Photo.from_pixels(np.zeros((45, 67, 3), np.uint8))
    assert cut_out(photo, interior(photo, Box(0, 0, 67, 45))) is photo

import numpy as np
import pytest

import splicecore
from splicecore.base.geometry import Box
from splicecore.imaging.encoding import encode
from splicecore.synthesis.planting import Planter, Trial, planting_test
from tests.files import exif
from tests.synthetic import camera_photo


def test_foreign_patches_show_in_a_clean_file_and_the_controls_do_not():
    data = encode(camera_photo(), "PNG")
    trials = planting_test(splicecore.load_photo(data), data)
    assert sum(trial.outcome == "found" for trial in trials) >= 4
    assert not any(trial.control_flagged for trial in trials)


@pytest.mark.parametrize("orientation", [1, 3, 6])
def test_copies_are_saved_as_the_file_was_and_differ_only_in_the_patch(orientation):
    rgb = camera_photo(shape=(395, 501))
    data = encode(rgb, "JPEG", quality=83, exif=exif(Orientation=orientation))
    photo = splicecore.load_photo(data)
    planting = Planter(photo, data).plant(0, 0.08)
    for copy in planting.foreign, planting.control:
        np.testing.assert_array_equal(copy.jpeg.luma_table, photo.jpeg.luma_table)
        change = abs(copy.rgb.astype(int) - photo.rgb[planting.area.slices]).max(axis=2)
        assert np.median(change[~planting.mask]) == 0
        assert np.median(change[planting.mask]) > 5


def test_a_flagged_control_spoils_a_find():
    assert Trial(Box(0, 0, 1, 1), 0.1, True, True).outcome == "spoiled"


def test_a_file_that_cannot_be_assessed_gets_advice():
    data = encode(camera_photo(shape=(50, 50)), "PNG")
    with pytest.raises(splicecore.PhotoError, match="better copy"):
        planting_test(splicecore.load_photo(data), data)

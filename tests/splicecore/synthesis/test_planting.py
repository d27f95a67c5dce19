import numpy as np
import pytest

import splicecore
from benchmarks.layouts import screenshot
from splicecore.imaging.encoding import encode
from splicecore.synthesis.composites import Treatment
from splicecore.synthesis.planting import LEAST_COVER, SHARES, Planter, planting_test
from tests.files import exif
from tests.synthetic import camera_photo, spliced_photo


def opened(data):
    photo = splicecore.load_photo(data)
    return photo, data, splicecore.check(photo)


def test_patches_show_in_a_clean_file_and_less_in_a_worn_copy():
    clean, worn = (
        sum(trial.found for trial in planting_test(*opened(data)))
        for data in (encode(camera_photo(), "PNG"), encode(camera_photo(), "JPEG", quality=35))
    )
    assert clean >= 4
    assert worn < clean


def test_each_result_is_that_of_the_real_check_on_the_whole_copy():
    file = opened(encode(camera_photo(shape=(1300, 1700)), "JPEG", quality=80))
    copy, mask = Planter(*file).plant(1, SHARES[1])
    assert copy.rgb.shape == file[0].rgb.shape
    found = splicecore.check(copy).map.mask()[mask].mean() >= LEAST_COVER
    assert planting_test(*file)[1].found == found


@pytest.mark.parametrize("orientation", [1, 3, 6])
def test_a_copy_is_saved_as_the_file_was_and_differs_only_in_the_patch(orientation):
    rgb = camera_photo(shape=(395, 501))
    photo, *file = opened(encode(rgb, "JPEG", quality=83, exif=exif(Orientation=orientation)))
    copy, mask = Planter(photo, *file).plant(0, 0.08)
    np.testing.assert_array_equal(copy.jpeg.luma_table, photo.jpeg.luma_table)
    change = abs(copy.rgb.astype(int) - photo.rgb).max(axis=2)
    assert mask.mean() == pytest.approx(0.08, rel=0.25)
    assert np.median(change[~mask]) == 0
    assert np.median(change[mask]) >= 2


@pytest.mark.parametrize("options", [{"format": "PNG"}, {"format": "JPEG", "quality": 95}])
def test_a_patch_goes_through_an_earlier_save_too(options):
    file = opened(encode(Treatment(quality=70).apply(camera_photo()).rgb, **options))
    finding = splicecore.check(Planter(*file).plant(0, 0.08)[0])
    assert finding.band == "low"
    assert "jpeg_history" not in finding.cues


def test_patches_keep_to_the_photo_in_a_screenshot_and_off_a_marked_region():
    staged = screenshot(spliced_photo(), 0)
    *_, finding = file = opened(staged.data)
    inside = staged.carry(np.ones((480, 640), bool))
    for number, share in enumerate(SHARES):
        _, mask = Planter(*file).plant(number, share)
        assert inside[mask].all()
        assert finding.map.mask()[mask].mean() < LEAST_COVER


def test_a_file_that_cannot_be_assessed_gets_advice():
    with pytest.raises(splicecore.PhotoError, match="better copy"):
        planting_test(*opened(encode(camera_photo(shape=(50, 50)), "PNG")))

import struct

import numpy as np
import pytest
from PIL import Image

import splicecore
from splicecore.base.errors import UnreadablePhotoError
from splicecore.imaging.loading import load_photo
from splicecore.runtime.bands import band_of
from tests.files import exif, noise, saved
from tests.synthetic import camera_photo

pytestmark = pytest.mark.filterwarnings("ignore:::PIL")

RGB = noise((24, 40, 3))


def with_tag(data, tag, old, new):
    before, after = (struct.pack("<HHIH", tag, 3, 1, value) for value in (old, new))
    assert before in data
    return data.replace(before, after)


def test_jpeg_in_tiff_gets_the_answer_of_the_jpeg():
    rgb = camera_photo()
    jpeg = load_photo(saved(rgb, "JPEG", quality=20))
    tiff = load_photo(saved(rgb, "TIFF", compression="jpeg", quality=20))
    assert (tiff.format, tiff.lossy, tiff.jpeg.quality) == ("TIFF", True, 20)
    np.testing.assert_array_equal(tiff.jpeg.luma_table.clip(max=255), jpeg.jpeg.luma_table)
    assert splicecore.check(tiff).verdict == splicecore.check(jpeg).verdict
    assert band_of(tiff) == band_of(jpeg) == "low"


def test_jpeg_in_a_turned_tiff_keeps_its_grid():
    photo = load_photo(saved(RGB, "TIFF", compression="jpeg", exif=exif(Orientation=6)))
    assert (photo.rgb.shape[:2], photo.jpeg.orientation) == ((40, 24), 6)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (with_tag(saved(RGB, "TIFF"), 259, 1, 50001), "WebP in TIFF"),
        (with_tag(saved(RGB, "TIFF"), 259, 1, 34712), "JPEG 2000 in TIFF"),
        (with_tag(saved(RGB, "TIFF"), 259, 1, 40000), "compression number 40000"),
        (with_tag(saved(RGB[..., 0].astype(np.float32), "TIFF"), 258, 32, 64), "1 × 64 bits"),
    ],
    ids=["WebP", "JPEG 2000", "unknown", "double"],
)
def test_an_unsupported_coding_is_not_called_damage(data, cause):
    with pytest.raises(UnreadablePhotoError, match=cause):
        load_photo(data)
    with pytest.raises(UnreadablePhotoError, match="incomplete"):
        load_photo(data[:-100])


def test_a_thumbnail_is_no_second_page():
    thumbnail = Image.fromarray(RGB[::4, ::4])
    thumbnail.encoderinfo = {"tiffinfo": {254: 1}}
    photo = load_photo(saved(RGB, "TIFF", save_all=True, append_images=[thumbnail]))
    np.testing.assert_array_equal(photo.rgb, RGB)
    assert photo.notes == ()

import cv2
import numpy as np
import pytest

from splicecore import Photo, PhotoError, load_photo, localize
from splicecore.imaging.encoding import encode
from splicecore.splicebuster.references import mismatch
from tests.findings import finding_with
from tests.synthetic import camera_photo

PHOTO = Photo.from_pixels(camera_photo())
SOFT = Photo.from_pixels(cv2.GaussianBlur(camera_photo(5), (0, 0), 1))
WHOLE = 0, 0, 640, 480


@pytest.mark.parametrize(
    ("reference", "sign"),
    [
        (Photo.from_pixels(camera_photo(5)), None),
        (Photo.from_pixels(camera_photo(5, (640, 480))), None),
        (Photo.from_pixels(camera_photo(5, (400, 600))), "size"),
        (load_photo(encode(camera_photo(5), "JPEG", quality=80)), "coding"),
        (SOFT, "trace"),
    ],
)
def test_a_reference_from_another_camera_is_told(reference, sign):
    assert mismatch(reference, PHOTO) == sign


@pytest.mark.parametrize("features", ["residual", "trace"])
def test_another_camera_does_not_light_up_a_whole_untouched_photo(features):
    result = localize(
        PHOTO, "box", WHOLE, features=features, references=[SOFT], finding=finding_with()
    )
    assert result.peak < 0.5
    assert not result.regions()


@pytest.mark.parametrize(
    ("rgb", "cause"),
    [(camera_photo(shape=(40, 900)), "too small"), (np.full((300, 300, 3), 90, np.uint8), "blank")],
)
def test_a_tiny_or_blank_reference_is_blamed_and_not_the_photo(rgb, cause):
    with pytest.raises(PhotoError, match=f"^Reference photo 2 is {cause}"):
        localize(PHOTO, "box", WHOLE, references=[SOFT, Photo.from_pixels(rgb)])

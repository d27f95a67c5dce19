"""In every format that can tell: damaged files are refused, and whole ones open."""

import functools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splicecore.base.errors import UnreadablePhotoError
from splicecore.imaging.loading import load_photo
from tests.files import png_chunk, saved
from tests.synthetic import camera_photo

pytestmark = pytest.mark.filterwarnings("ignore:::PIL")

PHOTO = camera_photo(shape=(256, 320))
CODINGS = {
    "JPEG": ("JPEG", {"quality": 90}),
    "optimised JPEG": ("JPEG", {"quality": 90, "optimize": True}),
    "JPEG with restarts": ("JPEG", {"quality": 90, "restart_marker_rows": 1}),
    "progressive JPEG": ("JPEG", {"quality": 90, "progressive": True}),
    "PNG": ("PNG", {}),
    "WebP": ("WEBP", {"quality": 90}),
    "lossless WebP": ("WEBP", {"lossless": True, "method": 0}),
    "AVIF": ("AVIF", {"quality": 90, "speed": 10}),
    "HEIC": ("HEIF", {"quality": 60, "enc_params": {"preset": "ultrafast"}}),
    "tiled HEIC": ("HEIF", {"tile_size": 128, "enc_params": {"preset": "ultrafast"}}),
    "JPEG in TIFF": ("TIFF", {"compression": "jpeg", "quality": 90}),
    "Deflate in TIFF": ("TIFF", {"compression": "tiff_adobe_deflate"}),
    "PackBits in TIFF": ("TIFF", {"compression": "packbits"}),
}


def coded(rgb, coding):
    format, options = CODINGS[coding]
    return saved(rgb, format, **options)


whole = functools.cache(functools.partial(coded, PHOTO))


def assert_refused(data):
    with pytest.raises(UnreadablePhotoError, match="damaged or incomplete"):
        load_photo(data)


@pytest.mark.parametrize("coding", CODINGS)
@settings(derandomize=True, deadline=None, database=None, max_examples=8)
@given(share=st.floats(0.2, 0.9))
def test_a_cut_or_a_zeroed_tail_is_refused(coding, share):
    data = whole(coding)
    kept = data[: int(share * len(data))]
    assert_refused(kept)
    assert_refused(kept.ljust(len(data), b"\0"))


@pytest.mark.parametrize("coding", CODINGS)
@pytest.mark.parametrize("share", [0.3, 0.55, 0.8])
def test_a_zeroed_sector_is_refused(coding, share):
    data = whole(coding)
    start = int(share * len(data))
    assert_refused(data[:start] + bytes(512) + data[start + 512 :])


@pytest.mark.parametrize("coding", CODINGS)
@pytest.mark.parametrize("level", [0, 255])
def test_plain_areas_are_not_taken_for_zeroed_data(coding, level):
    rgb = np.full((640, 768, 3), level, np.uint8)
    rgb[:64, :64] = PHOTO[:64, :64]
    assert load_photo(coded(rgb, coding)).notes == ()


@pytest.mark.parametrize("coding", CODINGS)
def test_zeros_after_the_file_change_nothing(coding):
    photo = load_photo(whole(coding) + bytes(4096))
    np.testing.assert_array_equal(photo.rgb, load_photo(whole(coding)).rgb)
    assert photo.notes == ()


def test_a_webp_padded_inside_its_chunk_opens():
    picture = whole("WebP")[20:] + bytes(1000)
    body = b"WEBPVP8 " + len(picture).to_bytes(4, "little") + picture
    photo = load_photo(b"RIFF" + len(body).to_bytes(4, "little") + body)
    np.testing.assert_array_equal(photo.rgb, load_photo(whole("WebP")).rgb)


def test_a_png_whose_only_fault_is_a_chunk_checksum_opens():
    end = png_chunk(b"IEND", b"")
    data = whole("PNG")[: -len(end) - 4] + b"crc!" + end
    np.testing.assert_array_equal(load_photo(data).rgb, PHOTO)


def test_a_heic_whose_attached_video_is_cut_off_opens():
    assert load_photo(whole("tiled HEIC") + b"\0\x10\0\0mpvd" + b"video").notes == ()

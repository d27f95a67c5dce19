import io
import struct

import numpy as np
import pytest
from PIL import Image

from splicecore.base.errors import UnreadablePhotoError
from splicecore.imaging.loading import load_photo
from tests.files import noise, saved, xmp
from tests.synthetic import camera_photo

PHOTO = camera_photo(shape=(123, 157))
END = b"\xff\xd9"
FILES = {
    "baseline": saved(PHOTO, "JPEG", quality=90),
    "optimised": saved(PHOTO, "JPEG", quality=90, optimize=True),
    "progressive": saved(PHOTO, "JPEG", quality=90, progressive=True),
    "restarts": saved(PHOTO, "JPEG", quality=90, restart_marker_rows=1),
}
SAMSUNG = b"\0\0\1\x0a\x0e\0\0\0Image_UTC_Data1500000000000" + noise(9000).tobytes() + b"SEFT"
each_file = pytest.mark.parametrize("data", FILES.values(), ids=FILES)


def assert_opens_as(changed, data):
    photo = load_photo(changed)
    np.testing.assert_array_equal(photo.rgb, Image.open(io.BytesIO(data)).convert("RGB"))
    assert photo.notes == ()


def assert_refused(data):
    with pytest.raises(UnreadablePhotoError, match="damaged or incomplete"):
        load_photo(data)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        *(("RGB", {"subsampling": subsampling}) for subsampling in (0, 1, 2)),
        ("RGB", {"keep_rgb": True}),
        ("L", {}),
        ("CMYK", {}),
    ],
)
def test_pixels_are_those_that_pillow_gives(mode, options):
    data = saved(Image.fromarray(PHOTO).convert(mode), "JPEG", **options)
    assert_opens_as(data, data)


@each_file
@pytest.mark.parametrize("trailer", [b"", SAMSUNG, bytes(500)], ids=["none", "Samsung", "zeros"])
def test_every_pixel_but_no_end_marker_opens(data, trailer):
    assert_opens_as(data.removesuffix(END) + trailer, data)


@each_file
@pytest.mark.parametrize(
    "trailer",
    [b"", SAMSUNG, bytes(50_000), b"<p>504 Gateway Time-out</p>" * 2000, END],
    ids=["none", "Samsung", "zeros", "text", "end marker"],
)
def test_missing_pixels_are_refused_whatever_follows(data, trailer):
    for missing in (200, len(data) // 2):
        assert_refused(data[:-missing] + trailer)


def test_a_progressive_file_cut_between_two_scans_is_never_silent():
    data = FILES["progressive"]
    cut = data[: data.rindex(b"\xff\xc4")]
    assert_refused(cut)
    assert "may be damaged" in str(load_photo(cut + END).notes[0])


def test_harmless_flaws_open_and_hide_no_damage():
    data = FILES["baseline"]
    flawed = (
        data.replace(b"JFIF\0\1", b"JFIF\0\7")
        .replace(b"\xff\xdb", b"stray\xff\xdb", 1)
        .replace(b"\x03\x11\0\x3f\0", b"\x03\x11\0\0\0")  # as in Samsung's panoramas
    )
    assert_opens_as(flawed, data)
    assert_refused(flawed[:2000] + flawed[3000:])


@each_file
def test_padding_before_the_end_marker_is_no_damage(data):
    assert_opens_as(data.removesuffix(END) + bytes(700) + END, data)


def test_data_left_over_after_the_last_pixel_gets_a_note():
    data = FILES["baseline"].removesuffix(END) + bytes(range(1, 200)) + END
    assert "may be damaged" in str(load_photo(data).notes[0])


def with_second_picture(second, kind=0, **options):
    """A file as cameras write it, whose index gives the second picture this MP type."""
    second.encoderinfo = options
    data = saved(PHOTO, "MPO", save_all=True, append_images=[second])
    entry = data.index(b"MPF\0") + 4 + 50 + 16  # past the directory and the first entry
    return data[:entry] + struct.pack("<L", kind) + data[entry + 4 :]


@pytest.mark.parametrize(
    ("data", "noted"),
    [
        (with_second_picture(Image.fromarray(PHOTO), 0x010002), False),
        (with_second_picture(Image.fromarray(PHOTO[::2, ::2])), False),
        (with_second_picture(Image.fromarray(PHOTO[..., 0])), False),
        (with_second_picture(Image.fromarray(PHOTO), xmp=xmp('hdrgm:Version="1.0"')), False),
        (with_second_picture(Image.fromarray(PHOTO)).split(END)[0] + END, False),
        (with_second_picture(Image.fromarray(PHOTO[1:]), 0x020002), True),
    ],
    ids=["preview", "small", "grey gain map", "colour gain map", "dropped", "stereo pair"],
)
def test_only_a_second_photo_counts_as_a_frame(data, noted):
    photo = load_photo(data)
    assert photo.rgb.shape == PHOTO.shape
    assert ["frames" in str(note) for note in photo.notes] == [True] * noted

import hashlib
import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageFile, PngImagePlugin

from splicecore.base.errors import PhotoError, PhotoTooLargeError, UnreadablePhotoError
from splicecore.imaging import pixels
from splicecore.imaging.loading import MAX_BYTES, load_photo, open_image
from tests.files import exif, noise, png_chunk, saved, xmp, zipped

pytestmark = pytest.mark.filterwarnings("ignore:::PIL")
seeded = settings(derandomize=True, deadline=None, database=None)

RGB = noise((24, 40, 3))
RAMP = np.stack(np.broadcast_arrays(*np.ogrid[20:212:4, 30:222:3], 90), axis=2).astype(np.uint8)
LOSSLESS = [
    ("PNG", {}),
    ("BMP", {}),
    ("TIFF", {}),
    ("TIFF", {"compression": "tiff_lzw"}),
    ("TIFF", {"big_tiff": True}),
    ("WEBP", {"lossless": True}),
]
LOSSY = [
    ("JPEG", {"quality": 95}),
    ("JPEG", {"quality": 95, "progressive": True}),
    ("TIFF", {"compression": "jpeg"}),
    ("WEBP", {"quality": 95}),
    ("AVIF", {"quality": 95}),
    ("HEIF", {"quality": 95}),
    ("GIF", {}),
]
FILES = [saved(RAMP, format, **options) for format, options in LOSSLESS + LOSSY]
STORED = {  # how a camera stores an upright scene under each EXIF orientation
    1: lambda a: a,
    2: np.fliplr,
    3: lambda a: np.rot90(a, 2),
    4: np.flipud,
    5: lambda a: a.swapaxes(0, 1),
    6: np.rot90,
    7: lambda a: np.rot90(a, 2).swapaxes(0, 1),
    8: lambda a: np.rot90(a, -1),
}


def distance(first, second):
    return np.abs(first.astype(int) - second).mean()


def png_header(width, height):
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + png_chunk(b"IDAT", zlib.compress(b"\0"))


@settings(seeded, max_examples=25)
@given(st.integers(1, 40), st.integers(1, 40), st.integers(0, 99))
def test_lossless_container_or_metadata_never_changes_pixels(height, width, seed):
    rgb = noise((height, width, 3), seed)
    extras = {"exif": exif(Make="A"), "icc_profile": b"not a profile", "dpi": (300, 72)}
    for format, options in LOSSLESS:
        for metadata in ({}, extras):
            photo = load_photo(saved(rgb, format, **options, **metadata))
            np.testing.assert_array_equal(photo.rgb, rgb)
            assert photo.rgb.flags.c_contiguous
            assert (photo.format, photo.lossy, photo.jpeg, photo.notes) == (format, False, None, ())


@pytest.mark.parametrize(("format", "options"), LOSSY)
def test_lossy_formats_keep_their_tones(format, options):
    photo = load_photo(saved(RAMP, format, **options))
    assert distance(photo.rgb, RAMP) < 4
    assert (photo.format, photo.lossy) == (format, True)


@pytest.mark.parametrize("orientation", STORED)
@pytest.mark.parametrize("format", ["PNG", "TIFF", "WEBP", "JPEG", "AVIF", "HEIF"])
def test_every_orientation_comes_out_upright(format, orientation, monkeypatch):
    monkeypatch.setattr(pixels, "_STRIP_PIXELS", 64 * 7)  # several strips, the last one short
    tags = exif(Orientation=orientation).tobytes()
    photo = load_photo(saved(STORED[orientation](RAMP), format, exif=tags, lossless=True))
    assert distance(photo.rgb, RAMP) <= (4 if photo.lossy else 0)
    assert photo.jpeg is None or photo.jpeg.orientation == orientation


def test_path_and_bytes_agree_whatever_the_ending(tmp_path):
    data = saved(RGB, "PNG")
    path = tmp_path / "фото.JPG"
    path.write_bytes(data)
    for source in (data, path, str(path)):
        photo = load_photo(source)
        assert (photo.format, photo.sha256) == ("PNG", hashlib.sha256(data).hexdigest())


def test_jpeg_quality_is_the_one_saved():
    qualities = list(range(1, 101))
    assert [load_photo(saved(RGB, "JPEG", quality=q)).jpeg.quality for q in qualities] == qualities


def test_large_png_profile_and_xmp_are_read():
    text, info = xmp(f'xmp:Label="{"a" * 2_000_000}"').decode(), PngImagePlugin.PngInfo()
    info.add_itxt("XML:com.adobe.xmp", text, zip=True)
    data = saved(RGB, "PNG", icc_profile=bytes(2_000_000), pnginfo=info)
    assert load_photo(data).notes == ()
    assert open_image(data).info["xmp"] == text.encode()


def test_jpeg_table_is_in_natural_order():
    coding = load_photo(saved(RGB, "JPEG", quality=50, subsampling="4:4:4")).jpeg
    assert coding.luma_table[0].tolist() == [16, 11, 10, 16, 24, 40, 51, 61]  # Annex K
    assert coding.luma_table[:, 0].tolist() == [16, 12, 14, 14, 18, 24, 49, 72]
    assert not coding.chroma_subsampled
    assert load_photo(saved(RGB, "JPEG", subsampling="4:2:0")).jpeg.chroma_subsampled


@pytest.mark.parametrize("format", ["JPEG", "TIFF"])
def test_cmyk(format):
    photo = load_photo(saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), format))
    assert distance(photo.rgb, [255, 0, 0]) < 2


@pytest.mark.parametrize(
    ("samples", "levels", "brightened"),
    [
        (np.array([0, 0x8000, 0xFFFF], "<u2"), [0, 128, 255], False),
        (np.array([0, 0x4000, 0x7000], ">u2"), [0, 64, 112], False),
        (np.array([0, 2048, 4095], "<u2"), [0, 128, 255], True),
        (np.array([0, 257, 3 * 257], "<u2"), [0, 1, 3], False),
        (np.array([0, 16, 30], "<u2"), [0, 128, 240], True),
        (np.array([-5, 1 << 23, (1 << 24) - 1], np.int32), [0, 128, 255], False),
        (np.array([np.nan, 0.5, 1.1], np.float32), [0, 128, 255], False),
        (np.array([-1, 100, 255], np.float32), [0, 100, 255], False),
    ],
)
def test_deep_grey_is_scaled_not_clipped(samples, levels, brightened):
    photo = load_photo(saved(samples[None], "TIFF"))
    assert photo.rgb[0].tolist() == [[level] * 3 for level in levels]
    assert any("brightened" in str(note) for note in photo.notes) == brightened


def test_deep_grey_that_stores_white_as_zero():
    data = saved(np.array([[0, 0xFFFF]], "<u2"), "TIFF", tiffinfo={262: 0})
    assert load_photo(data).rgb[0, :, 0].tolist() == [255, 0]


def test_colours_under_alpha_stay_hidden():
    rgba = np.array([[[200, 0, 0, 0], [0, 0, 0, 128], [1, 2, 3, 255]]], np.uint8)
    photo = load_photo(saved(rgba, "PNG"))
    assert photo.rgb.tolist() == [[[255, 255, 255], [127, 127, 127], [1, 2, 3]]]
    assert photo.transparent.tolist() == [[True, True, False]]


@pytest.mark.parametrize("alpha", [255, 254, 240])
def test_opaque_and_nearly_opaque_alpha_change_nothing(alpha):
    photo = load_photo(saved(np.dstack([RGB, np.full(RGB.shape[:2], alpha, np.uint8)]), "PNG"))
    np.testing.assert_array_equal(photo.rgb, RGB)
    assert (photo.transparent, photo.notes) == (None, ())


@pytest.mark.parametrize(
    ("image", "key"),
    [
        (Image.fromarray(np.array([[7, 9]], np.uint8)), 7),
        (Image.fromarray(np.array([[7, 9]], np.uint8)).convert("P"), 7),
        (Image.fromarray(np.array([[7, 9]], np.uint8)).convert("RGB"), (7, 7, 7)),
        (Image.fromarray(np.array([[7 * 257, 9 * 257]], np.uint16)), 7 * 257),
    ],
)
def test_transparent_key_colour(image, key):
    photo = load_photo(saved(image, "PNG", transparency=key))
    assert photo.rgb.tolist() == [[[255] * 3, [9] * 3]]
    assert photo.transparent.tolist() == [[True, False]]


@pytest.mark.parametrize("format", ["GIF", "PNG", "TIFF", "WEBP", "MPO"])
def test_several_frames_give_the_first_and_say_so(format):
    first, second = (Image.new("RGB", (16, 16), colour) for colour in ("red", "blue"))
    photo = load_photo(saved(first, format, save_all=True, append_images=[second], lossless=True))
    assert distance(photo.rgb, [255, 0, 0]) < 2
    assert "first" in str(photo.notes[0])
    assert photo.lossy == (format in ("GIF", "MPO"))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    "block", [b"Exif\0\0junk", b"Exif\0\0II*\0\xff\xff\xff\x7f", exif(Orientation=9).tobytes()]
)
def test_broken_exif_leaves_the_pixels(format, block):
    photo = load_photo(saved(RGB, format, exif=block))
    np.testing.assert_array_equal(photo.rgb, load_photo(saved(RGB, format)).rgb)


@settings(seeded, max_examples=200)
@given(st.sampled_from(["JPEG", "PNG", "WEBP", "AVIF"]), st.integers(0, 47), st.integers(0, 12))
def test_any_damage_inside_exif_leaves_a_photo(format, position, value):
    tags = exif(Make="Canon", Orientation=3, XResolution=72.0, ResolutionUnit=2)
    data = bytearray(saved(RGB, format, exif=tags))
    start = data.index(b"MM\0*")
    data[start + position] = value
    assert load_photo(bytes(data)).rgb.size == RGB.size


@pytest.mark.parametrize(
    "chunk",
    [
        png_chunk(b"tEXt", b"Comment\0hello")[:-4] + b"crc!",
        png_chunk(b"zTXt", b"Comment\0\0" + zlib.compress(bytes(70_000_000))),
        png_chunk(b"iCCP", b"name\0\x07junk"),
        png_chunk(b"pHYs", b"\1"),
    ],
    ids=["checksum", "huge text", "profile", "short"],
)
@pytest.mark.parametrize("position", [33, -12])
def test_broken_png_metadata_leaves_the_pixels(chunk, position):
    data = saved(RGB, "PNG")
    data = data[:position] + chunk + data[position:]
    photo = load_photo(data)
    np.testing.assert_array_equal(photo.rgb, RGB)
    assert photo.sha256 == hashlib.sha256(data).hexdigest()


@pytest.mark.parametrize(
    ("marker", "body"),
    [
        (0xE0, b"JFIF"),
        (0xE2, b"ICC_PROFILE\0"),
        (0xE2, b"MPF\0junk"),
        (0xED, b"Photoshop 3.0\08BIM\4\4"),
    ],
)
def test_broken_jpeg_metadata_leaves_the_pixels_and_the_turn(marker, body):
    data = saved(RGB, "JPEG", exif=exif(Orientation=6), xmp=xmp(""))
    photo = load_photo(
        data[:2] + struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body + data[2:]
    )
    np.testing.assert_array_equal(photo.rgb, load_photo(data).rgb)


@pytest.mark.parametrize(
    "data",
    [
        b"II*\0\x10\0\0\0CR\2\0" + bytes(64),
        b"\0\0\0\x18ftypcrx " + bytes(64),
        b"FUJIFILMCCD-RAW 0201" + bytes(64),
        b"IIRO\x08\0\0\0" + bytes(64),
        saved(RGB, "TIFF", tiffinfo={50706: b"\1\4\0\0"}),
        saved(RGB, "TIFF", tiffinfo={254: 1, 330: 8, 271: "NIKON"}),
    ],
    ids=["CR2", "CR3", "RAF", "ORF", "DNG", "NEF and ARW"],
)
def test_camera_raw_is_refused_not_opened_as_its_preview(data):
    with pytest.raises(UnreadablePhotoError, match="camera RAW"):
        load_photo(data)


def test_tiff_exported_from_raw_opens():
    assert load_photo(saved(RGB, "TIFF", tiffinfo={254: 0, 271: "NIKON"})).width == 40


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"hello", "not an image"),
        (b"%PDF-1.7", "PDF"),
        (saved(RGB, "JPEG2000")[:-300], "damaged"),
        (b"\xff\x0a" + bytes(32), "JPEG XL"),
        (saved(RGB, "JPEG").replace(b"\xff\xc0\0\x11\x08", b"\xff\xc1\0\x11\x0c"), "12 bits"),
        (saved(RGB, "JPEG").replace(b"\xff\xc0", b"\xff\xc5"), "hierarchical"),
        (saved(RGB, "HEIF").replace(b"hvc1", b"vvc1"), "H.266 in HEIF"),
        (saved(RGB, "BMP")[:30] + b"\5" + saved(RGB, "BMP")[31:], "PNG in BMP"),
        (b"\n<!doctype html>", "web page"),
        (zipped({"a": b""}), "ZIP"),
        (b"\0\0\0\x18ftypmp42" + bytes(32), "video"),
        (saved(RGB, "EPS"), "not an image"),
        (saved(RGB, "PPM"), "not an image"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(UnreadablePhotoError, match=cause):
        load_photo(data)


@pytest.mark.parametrize("data", FILES, ids=[format for format, _ in LOSSLESS + LOSSY])
def test_truncated_files_are_refused(data):
    for length in (20, len(data) * 3 // 4):
        with pytest.raises(UnreadablePhotoError, match="incomplete"):
            load_photo(data[:length])


def test_folder_and_missing_path(tmp_path):
    with pytest.raises(UnreadablePhotoError, match="folder, not a photo"):
        load_photo(tmp_path)
    with pytest.raises(UnreadablePhotoError, match="No such file"):
        load_photo(tmp_path / "gone.jpg")
    with pytest.raises(UnreadablePhotoError):
        load_photo(tmp_path / ("long" * 100))


@pytest.mark.parametrize("side", [14_500, 20_000, 60_000])
def test_too_many_pixels_are_refused_before_decoding(side, monkeypatch):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("decoded"))
    with pytest.raises(PhotoTooLargeError, match="210 megapixels"):
        load_photo(png_header(side, side))


@pytest.mark.filterwarnings("error")
def test_200_megapixels_pass_the_guards():
    with pytest.raises(UnreadablePhotoError, match="incomplete"):
        load_photo(png_header(16_320, 12_240))


def test_too_many_bytes_are_refused(tmp_path):
    path = tmp_path / "huge.jpg"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    for source in (path, bytes(MAX_BYTES + 1)):
        with pytest.raises(PhotoTooLargeError, match="limit is 200 MB"):
            load_photo(source)


@settings(seeded, max_examples=400)
@given(
    st.sampled_from(range(len(FILES))),
    st.lists(st.tuples(st.integers(0, 400), st.binary(max_size=4), st.integers(0, 4)), max_size=4),
)
def test_any_bytes_give_a_photo_or_advice(index, edits):
    data = bytearray(FILES[index])
    for position, inserted, removed in edits:
        data[position : position + removed] = inserted
    try:
        photo = load_photo(bytes(data))
    except PhotoError as error:
        assert str(error).endswith(".")
    else:
        assert photo.rgb.dtype == np.uint8
        assert photo.rgb.shape[2] == 3
        assert photo.rgb.size


@pytest.mark.parametrize(
    ("format", "mode", "options", "kind"),
    [
        ("WEBP", "RGB", {}, "WebP"),
        ("AVIF", "RGB", {}, "AVIF"),
        ("HEIF", "RGBA", {}, "transparency"),
        ("JPEG", "CMYK", {}, "CMYK"),
        ("TIFF", "RGB", {"compression": "tiff_deflate"}, "few strips"),
        ("TIFF", "RGB", {"compression": "tiff_deflate", "strip_size": 300}, None),
        ("TIFF", "RGB", {}, None),
        ("HEIF", "RGB", {}, None),
        ("PNG", "RGBA", {}, None),
        ("JPEG", "RGB", {}, None),
    ],
)
def test_codings_that_need_much_memory_have_a_lower_limit(monkeypatch, format, mode, options, kind):
    monkeypatch.setattr("splicecore.imaging.loading.MAX_COSTLY_PIXELS", 4000)
    monkeypatch.setattr("splicecore.imaging.loading._LARGEST_TIFF_PIECE", 1000)
    file = io.BytesIO()
    Image.new(mode, (80, 64)).save(file, format, **options)
    if kind is None:
        assert load_photo(file.getvalue()).width == 80
    else:
        with pytest.raises(PhotoTooLargeError, match=kind):
            load_photo(file.getvalue())


def test_deep_grey_takes_its_range_from_all_strips(monkeypatch):
    monkeypatch.setattr("splicecore.imaging.pixels._STRIP_PIXELS", 8)
    samples = np.array([[1.0] * 8, [51.0] * 8, [255.0] * 8], np.float32)
    assert load_photo(saved(samples, "TIFF")).rgb[:, 0, 0].tolist() == [1, 51, 255]

import cv2
import numpy as np
import pytest

from splicecore import check, load_photo
from splicecore.base.paths import EXAMPLES
from splicecore.cells.saves import saves
from splicecore.imaging.encoding import encode
from splicecore.runtime.bands import grade_of
from splicecore.synthesis.composites import Treatment, rescale
from tests.synthetic import camera_photo

PIECE = np.s_[160:320, 240:400]
HEIC = {"quality": 65, "enc_params": {"preset": "ultrafast"}}
VEILS = {
    "WebP": (np.asarray, "WEBP", {"quality": 90}),
    "HEIC": (np.asarray, "HEIF", HEIC),
    "cropped JPEG": (lambda plane: plane[2:, 5:], "JPEG", {"quality": 92}),
    "JPEG cropped at the top": (lambda plane: plane[11:], "JPEG", {"quality": 92}),
    "mirrored JPEG": (lambda plane: plane[:, -4::-1], "JPEG", {"quality": 95}),
    "cropped WebP": (lambda plane: plane[7:, 3:], "WEBP", {"quality": 90}),
}


def veiled(rgb, veil):
    move, format, settings = VEILS[veil]
    return load_photo(encode(np.ascontiguousarray(move(rgb)), format, **settings))


def never_saved(name="stock/dogs"):
    """Shrunk, so that no block of its JPEG is left."""
    return cv2.resize(
        load_photo(EXAMPLES / f"{name}.jpg").rgb, (640, 480), interpolation=cv2.INTER_AREA
    )


def jpeg(quality):
    return Treatment(quality=quality).apply(never_saved()).rgb


@pytest.mark.parametrize("veil", VEILS)
def test_a_piece_that_lacks_the_save_shows_in_its_place(veil):
    rgb, truth = jpeg(70), np.zeros((480, 640), bool)
    rgb[PIECE], truth[PIECE] = never_saved()[PIECE], True
    lack = saves(veiled(rgb, veil)).lacked.lack
    truth = VEILS[veil][0](truth)[4::8, 4::8][: lack.shape[0], : lack.shape[1]]
    assert (lack[truth] > 0).mean() > 0.6
    assert (lack[~truth] > 0.3).mean() < 0.02


@pytest.mark.parametrize("veil", VEILS)
def test_a_save_that_all_of_the_photo_shares_wears_it_and_is_no_cue(veil):
    photo = veiled(jpeg(70), veil)
    assert saves(photo).veiled.earlier_steps[:6].tolist() == [10, 7, 7, 6, 7, 8]
    assert saves(photo).lacked is None
    finding = check(photo)
    assert (finding.verdict, grade_of(finding.band)) == ("nothing_found", "worn")


@pytest.mark.parametrize("veil", VEILS)
def test_nothing_shows_where_no_blocks_are_left(veil):
    for rgb in never_saved(), rescale(jpeg(70), 0.9):
        assert saves(veiled(rgb, veil)).veiled is None


@pytest.mark.parametrize("veil", ["WebP", "cropped JPEG"])
def test_the_check_outlines_such_a_piece_by_its_history(veil):
    rgb = Treatment(quality=70).apply(never_saved("stock/stream")).rgb
    rgb[PIECE] = never_saved("stock/stream")[PIECE]
    [region] = check(veiled(rgb, veil)).regions
    assert "jpeg_history" in region.cues
    assert region.box == pytest.approx((240, 160, 160, 160), abs=24)


def test_a_png_of_a_webp_shows_the_same():
    webp = veiled(jpeg(70), "WebP")
    copy = Treatment().apply(webp.rgb)
    np.testing.assert_array_equal(saves(copy).veiled.evidence, saves(webp).veiled.evidence)


@pytest.mark.parametrize("quality", [80, 85, 90, 95])
def test_the_last_save_is_not_taken_for_an_earlier_one(quality):
    assert saves(Treatment(quality=quality).apply(never_saved())).veiled is None


@pytest.mark.parametrize("quality", [45, 60, 75])
@pytest.mark.parametrize("name", ["festival", "stock/dogs", "stock/stream"])
def test_nor_are_the_steps_of_an_avif(name, quality):
    photo = load_photo(encode(never_saved(name), "AVIF", quality=quality, speed=9))
    assert saves(photo).lacked is None


def test_a_pieces_own_save_is_not_taken_for_the_photos():
    rgb = never_saved()
    rgb[103:343, 205:525] = jpeg(60)[240:, :320]
    assert saves(Treatment(quality=95).apply(rgb)).veiled is None


@pytest.mark.parametrize("shape", [(9, 2000), (2000, 15), (16, 900), (17, 17)])
def test_a_sliver_is_no_error(shape):
    rgb = Treatment(quality=70).apply(camera_photo(shape=np.add(shape, 3))).rgb[3:, 3:]
    assert saves(Treatment(quality=95).apply(rgb)).lacked is None

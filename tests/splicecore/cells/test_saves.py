import numpy as np
import pytest

from splicecore.cells.saves import saves
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import Treatment
from tests.synthetic import camera_photo


def saved(rgb, *qualities):
    for quality in qualities:
        photo = Treatment(quality=quality).apply(rgb)
        rgb = photo.rgb
    return photo


@pytest.mark.parametrize("quality", [40, 75, 90, 95, 100])
def test_a_lossless_copy_shows_the_table_of_its_jpeg(quality):
    found = saves(saved(camera_photo(), quality, None))
    assert (found.quality, found.partial) == (quality, None)


def test_a_table_need_not_be_a_standard_one():
    table = np.add.outer(np.arange(8), np.arange(8)) + 5
    jpeg = load_photo(encode(camera_photo(), "JPEG", qtables=[table.ravel().tolist()]))
    found = saves(Photo.from_pixels(jpeg.rgb))
    np.testing.assert_array_equal(found.shared_table[:4, :4], table[:4, :4])


@pytest.mark.parametrize("shape", [(480, 640), (16, 16), (3, 3)])
def test_pixels_that_were_never_a_jpeg_show_no_save(shape):
    found = saves(Photo.from_pixels(camera_photo(shape=shape)))
    assert (found.shared_table, found.partial) == (None, None)


@pytest.mark.parametrize("later", [(95,), (95, None), (90,)])
def test_finer_saves_are_peeled_off(later):
    found = saves(saved(camera_photo(), 70, *later))
    assert (found.quality, found.partial) == (70, None)


@pytest.mark.parametrize("side", [48, 160])
@pytest.mark.parametrize(
    ("later", "shared"), [((None,), None), ((90,), 90), ((90, None), 90), ((85, 95), 85)]
)
def test_a_save_that_a_piece_lacks_is_not_peeled_off(later, shared, side):
    rgb = saved(camera_photo(), 65).rgb
    rgb[160 : 160 + side, 240 : 240 + side] = camera_photo(9)[:side, :side]
    found = saves(saved(rgb, *later))
    if side == 160:  # A small piece leaves it open which save a step belongs to.
        assert found.quality == shared
    lacks_it = found.partial.evidence[..., 0] > found.partial.evidence[..., 1]
    assert lacks_it[20:26, 30:36].mean() > 0.6
    assert lacks_it[:20].mean() < 0.15

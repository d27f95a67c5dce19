import numpy as np
import pytest
from scipy.fft import dctn

from splicecore.cells.dct import block_dct
from splicecore.cells.double_jpeg import FREQUENCIES, jpeg_history, quantised
from splicecore.imaging.jpeg_tables import standard_tables
from splicecore.synthesis.composites import Treatment
from tests.synthetic import camera_photo


def history(rgb, quality):
    photo = Treatment(quality=quality).apply(rgb)
    table = photo.jpeg.luma_table if photo.jpeg else None
    return jpeg_history(
        quantised(photo.rgb, table), np.ones((photo.height // 8, photo.width // 8), bool)
    )


def test_the_block_dct_is_that_of_jpeg():
    grey = np.random.default_rng(0).integers(0, 256, (16, 24, 1), np.uint8)
    expected = dctn(grey[8:, 16:, 0] - 128.0, norm="ortho").ravel()
    assert block_dct(grey.repeat(3, axis=2), range(1, 2))[0, 2] == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("quality", [50, 71, 90, 100])
def test_a_files_quality_is_read_from_its_table(quality):
    assert Treatment(quality=quality).apply(camera_photo(shape=(16, 16))).jpeg.quality == quality


@pytest.mark.parametrize("quality", [None, 60, 75, 85, 92, 98])
def test_it_is_silent_on_a_photo_that_was_compressed_once(quality):
    assert history(camera_photo(quality or 0), quality) is None


@pytest.mark.parametrize(("first", "last"), [(70, 90), (80, 95), (85, None)])
def test_it_recovers_the_first_table_and_finds_the_blocks_that_lack_it(first, last):
    rgb = Treatment(quality=first).apply(camera_photo()).rgb
    rgb[160:320, 240:400] = camera_photo(9)[:160, :160]
    found = history(rgb, last)
    steps = np.minimum(standard_tables(np.array([first])).ravel()[FREQUENCIES], 64)
    np.testing.assert_array_equal(found.earlier_steps, steps)
    lacks_it = found.evidence[..., 0] > found.evidence[..., 1]
    assert lacks_it[20:40, 30:50].mean() > 0.8
    assert lacks_it[:20].mean() < 0.02

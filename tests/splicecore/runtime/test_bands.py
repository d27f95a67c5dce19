import pytest

from benchmarks.layouts import screenshot
from splicecore import Photo, check, load_photo
from splicecore.runtime.bands import band_of
from splicecore.synthesis.composites import Treatment, rescale
from tests.synthetic import camera_photo


def test_a_png_is_lossless_only_while_it_has_its_grain():
    rgb = camera_photo()
    jpeg = Treatment(quality=75).apply(rgb).rgb
    copies = rgb, jpeg, rescale(jpeg, 1.3)
    assert [band_of(Photo.from_pixels(copy)) for copy in copies] == ["lossless", "low", "rescaled"]


@pytest.mark.parametrize("seed", range(3))
def test_a_screenshot_is_not_quoted_the_rate_of_its_container(seed):
    rgb = camera_photo(shape=(750, 1000))
    shown, plain = check(load_photo(screenshot(rgb, seed).data)), check(Photo.from_pixels(rgb))
    assert (shown.band, plain.band) == ("rescaled", "lossless")
    assert shown.rates.found < plain.rates.found

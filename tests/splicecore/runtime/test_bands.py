import io
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

from benchmarks.layouts import screenshot
from splicecore import Photo, check, examine, load_photo
from splicecore.base.paths import EXAMPLES
from splicecore.imaging.encoding import encode
from splicecore.rendering.wording import next_step
from splicecore.runtime.bands import band_of, grade_of
from splicecore.runtime.rates import RARELY, quoted
from splicecore.synthesis.composites import Treatment, rescale
from tests.synthetic import camera_photo

GOOD = "festival.jpg", "tower.jpg", "volcano.jpg", "stock/dogs.jpg"


def example(name):
    return load_photo(EXAMPLES / name)


def saved(photo, format, quality=None, scale=1):
    rgb = rescale(photo.rgb, scale) if scale != 1 else photo.rgb
    if format == "PNG":
        return Photo.from_pixels(rgb)
    if format in ("palette", "GIF"):
        file = io.BytesIO()
        image = Image.fromarray(rgb).quantize(quality or 256, Image.Quantize.FASTOCTREE)
        image.save(file, "GIF" if format == "GIF" else "PNG", compress_level=0)
        return load_photo(file.getvalue())
    return load_photo(encode(rgb, format, quality=quality, method=1))


def found(photo):
    return [quoted(fake, band_of(photo)).found for fake in ("pasted", "cloned")]


@pytest.mark.parametrize("name", GOOD)
def test_a_good_copy_stays_one_when_it_is_saved_finely(name):
    photo = example(name)
    for copy in photo, saved(photo, "PNG"), saved(photo, "JPEG", 95):
        assert found(copy)[0] > RARELY


def test_a_png_is_rated_by_what_its_pixels_went_through():
    rgb = camera_photo()
    jpeg = Treatment(quality=75).apply(rgb).rgb
    copies = rgb, jpeg, rescale(jpeg, 1.3)
    assert [band_of(Photo.from_pixels(copy)) for copy in copies] == ["lossless", "low", "low"]


def test_shrinking_a_worn_copy_to_a_small_one_earns_it_nothing():
    storm = example("storm.jpg")
    small = saved(storm, "JPEG", 30, 400 / storm.width)
    assert check(small).rates.found <= check(storm).rates.found <= RARELY


@pytest.mark.parametrize("format", ["palette", "GIF"])
def test_a_palette_is_a_coarse_save(format):
    assert grade_of(band_of(saved(example("tower.jpg"), format))) == "worn"


def test_a_grey_photo_is_no_palette_unless_it_has_lost_its_greys():
    grey = camera_photo()[..., [1, 1, 1]]
    assert band_of(Photo.from_pixels(grey)) == "lossless"
    assert band_of(load_photo(encode(grey, "GIF"))) == "lossless"
    assert grade_of(band_of(Photo.from_pixels(grey // 16 * 16))) == "worn"


@pytest.mark.parametrize("last", [("JPEG", 88), ("JPEG", 96), ("PNG",)])
@pytest.mark.parametrize("first", [("JPEG", 10), ("JPEG", 40), ("JPEG", 83), ("WEBP", 75)])
def test_a_finer_save_does_not_hide_a_coarse_one(first, last):
    assert grade_of(band_of(saved(saved(example("festival.jpg"), *first), *last))) == "worn"


@pytest.mark.parametrize("scale", [0.93, 0.7])
@pytest.mark.parametrize("quality", [30, 70])
@pytest.mark.parametrize("name", ["tower.jpg", "stock/dogs.jpg"])
def test_nor_does_shrinking(name, quality, scale):
    assert band_of(saved(saved(example(name), "JPEG", quality), "JPEG", 95, scale)) == "low"


@pytest.mark.parametrize("step", [("PNG",), ("JPEG", 95), ("WEBP", 90), ("JPEG", 92, 0.8)])
def test_a_crushed_copy_gets_no_verdict_after_a_further_step(step):
    crushed = saved(example("festival.jpg"), "JPEG", 10)
    assert [check(one).verdict for one in (crushed, saved(crushed, *step))] == ["cannot_assess"] * 2


def any_step(rng):
    format = rng.choice(["JPEG", "JPEG", "JPEG", "WEBP", "PNG", "palette"])
    quality = None if format == "palette" else int(rng.integers(10, 99))
    return str(format), quality, float(rng.uniform(0.5, 1)) if rng.random() < 0.5 else 1


HIDDEN = pytest.mark.xfail(
    strict=True,
    raises=AssertionError,
    reason="This ladder shrinks a palette picture, and no mark of a palette outlasts that.",
)


@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=[HIDDEN] * (seed in (7, 15, 18))) for seed in range(24)]
)
def test_no_ladder_of_shrinking_and_saving_raises_a_quoted_rate(seed):
    rng = np.random.default_rng(seed)
    ladder = [example(GOOD[seed % len(GOOD)])]
    for _ in range(4):
        ladder.append(saved(ladder[-1], *any_step(rng)))
    for before, after in pairwise(map(found, ladder)):
        assert np.less_equal(after, before).all()


def test_a_phones_heic_is_a_good_copy_unless_it_holds_a_worn_one():
    def heic(rgb):
        return load_photo(encode(rgb, "HEIF", quality=70, enc_params={"preset": "ultrafast"}))

    original = examine(heic(camera_photo()))
    assert original.answer == "nothing_found" and original.rates["pasted"].found > RARELY
    assert "shots taken just before and after" in str(next_step(original))
    worn = examine(heic(saved(example("volcano.jpg"), "JPEG", 40).rgb))
    assert worn.finding.band == "low" and "shots taken" not in str(next_step(worn))


@pytest.mark.parametrize("seed", range(3))
def test_a_screenshot_is_not_quoted_the_rate_of_its_container(seed):
    rgb = camera_photo(shape=(750, 1000))
    shown, plain = check(load_photo(screenshot(rgb, seed).data)), check(Photo.from_pixels(rgb))
    assert (shown.band, plain.band) == ("rescaled", "lossless")
    assert shown.rates.found < plain.rates.found

import numpy as np
import pytest

from benchmarks import layouts
from splicecore import load_photo
from splicecore.copies.ranking import best_first
from splicecore.copies.worth import worth_of
from splicecore.layout.panels import find_panels
from splicecore.synthesis.composites import rescale
from tests.copies import street
from tests.files import saved

CAMERA = saved(street(), "JPEG", quality=90)
PIXELS = load_photo(CAMERA).rgb
COARSE = saved(PIXELS, "JPEG", quality=35)
COPIES = {
    "larger screenshot": lambda: layouts.screenshot(PIXELS, 0).data,
    "PNG of a coarse copy": lambda: saved(load_photo(COARSE).rgb, "PNG"),
    "fine save of a coarse copy": lambda: saved(load_photo(COARSE).rgb, "JPEG", quality=97),
    "PNG of the file": lambda: saved(PIXELS, "PNG"),
    "GIF": lambda: saved(PIXELS[1:], "GIF"),
    "palette PNG": lambda: saved(load_photo(saved(PIXELS, "GIF")).rgb, "PNG"),
    "enlarged PNG": lambda: saved(rescale(PIXELS, 2), "PNG"),
    "enlarged JPEG": lambda: saved(rescale(PIXELS, 1.5), "JPEG", quality=92),
    "shrunk": lambda: saved(rescale(PIXELS, 0.6), "JPEG", quality=95),
    "cropped": lambda: saved(PIXELS[80:400, 96:544], "JPEG", quality=95),
}


def ranked(**files):
    photos = {name: load_photo(data) for name, data in files.items()}
    return best_first({name: worth_of(p, find_panels(p.rgb)) for name, p in photos.items()})


@pytest.mark.parametrize("kind", COPIES)
def test_the_camera_file_is_better_than_any_copy_of_it(kind):
    assert ranked(copy=COPIES[kind](), camera=CAMERA) == ["camera", "copy"]


def test_a_screenshot_is_better_than_a_thumbnail():
    thumbnail = saved(rescale(PIXELS, 0.2), "JPEG", quality=90)
    assert ranked(thumbnail=thumbnail, screenshot=COPIES["larger screenshot"]())[0] == "screenshot"


def test_a_lossless_original_is_better_than_its_jpeg():
    assert ranked(jpeg=CAMERA, original=saved(street(), "PNG"))[0] == "original"


@pytest.mark.parametrize("shape", [(1, 1, 3), (5, 900, 3), (300, 200, 3)])
def test_equal_copies_keep_their_order_however_small_or_plain(shape):
    plain = saved(np.full(shape, 200, np.uint8), "PNG")
    assert ranked(first=plain, second=plain) == ["first", "second"]

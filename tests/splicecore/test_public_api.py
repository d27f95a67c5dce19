import doctest

import numpy as np
import pytest

import splicecore
from splicecore import Photo
from splicecore.base.paths import ROOT

PIXELS = np.zeros((200, 200, 3), np.uint8)


@pytest.mark.parametrize("name", splicecore.__all__)
def test_every_public_name_loads(name):
    assert getattr(splicecore, name)


@pytest.mark.parametrize(
    "function",
    [
        splicecore.examine,
        splicecore.load_photo,
        splicecore.open_source,
        splicecore.check,
        splicecore.localize,
        splicecore.classify,
        splicecore.compare,
        Photo.from_pixels,
    ],
)
def test_the_example_in_the_docstring_holds(function, monkeypatch):
    monkeypatch.chdir(ROOT)
    example = doctest.DocTestParser().get_doctest(
        function.__doc__, function.__globals__, function.__name__, None, 0
    )
    result = doctest.DocTestRunner().run(example)
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    ("pixels", "error", "advice"),
    [
        (PIXELS / 255, TypeError, "not float64"),
        (PIXELS.tolist(), TypeError, "not list"),
        (PIXELS[..., 0], ValueError, "shape"),
        (np.zeros((9, 9, 4), np.uint8), ValueError, "shape"),
        (PIXELS[:0], ValueError, "shape"),
    ],
)
def test_pixels_of_another_type_or_shape_are_refused(pixels, error, advice):
    with pytest.raises(error, match=advice):
        Photo.from_pixels(pixels)


@pytest.mark.parametrize(
    "call",
    [
        splicecore.examine,
        splicecore.load_photo,
        splicecore.check,
        splicecore.classify,
        lambda pixels: splicecore.localize(pixels, "gu"),
        lambda pixels: splicecore.compare(pixels, Photo.from_pixels(pixels)),
        lambda pixels: splicecore.compare(Photo.from_pixels(pixels), pixels),
    ],
)
def test_an_array_in_the_place_of_a_photo_gets_advice(call):
    with pytest.raises(TypeError, match="from_pixels"):
        call(PIXELS)

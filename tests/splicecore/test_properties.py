"""Seeded property tests across all modes."""

import warnings
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

import splicecore
from splicecore.base.geometry import clip_box
from splicecore.imaging.encoding import encode
from splicecore.synthesis.composites import Treatment
from tests.files import exif
from tests.synthetic import camera_photo, spliced_photo

quick = settings(derandomize=True, database=None, deadline=None, max_examples=60)
sides = st.integers(1, 40) | st.integers(90, 340) | st.integers(160, 340)
numbers = st.integers(-50, 350) | st.floats()


@st.composite
def pictures(draw):
    """Grain, noise, stripes or a ramp, under flat rectangles that may hide nearly all of it."""
    shape = draw(sides), draw(sides)
    rng = np.random.default_rng(draw(st.integers(0, 99)))
    y, x = np.indices(shape)
    kinds = [
        camera_photo(0, (340, 340))[: shape[0], : shape[1]],
        rng.integers(256, size=(*shape, 3)),
    ]
    kinds += [
        np.dstack([plane] * 3) for plane in (x % 2 * 100 + 50, (x + y) // 3, (x ^ y) % 2 * 255)
    ]
    rgb = kinds[draw(st.integers(0, len(kinds) - 1))].astype(np.uint8)
    for _ in range(draw(st.integers(0, 3))):
        top, left = rng.integers(-100, 200, 2).clip(0)
        rgb[top : top + rng.integers(300), left : left + rng.integers(300)] = rng.choice(
            [0, 99, 255]
        )
    return Treatment(quality=draw(st.sampled_from([None, None, 95, 60, 5]))).apply(rgb)


def assert_usable(result, photo):
    scores = result.scores()
    assert scores.shape == result.mask().shape == (photo.height, photo.width)
    assert scores.dtype == np.float32
    assert np.isfinite(scores).any()
    assert not np.isinf(scores).any()
    assert bool(result.regions()) == result.mask().any()


@quick
@given(pictures(), st.tuples(*[st.integers(-20, 200)] * 4))
def test_any_picture_gives_a_finite_result_or_advice(photo, box):
    modes = [("gu",), ("gg",), ("box", box)]
    with warnings.catch_warnings(action="error"):
        for mode, features in [*((mode, "residual") for mode in modes), (modes[2], "trace")]:
            with suppress(splicecore.PhotoError):
                assert_usable(splicecore.localize(photo, *mode, features=features), photo)
        with suppress(splicecore.PhotoError):
            assert 0 <= splicecore.classify(photo).probability <= 1
        finding = splicecore.check(photo)
    if finding.verdict == "cannot_assess":
        assert finding.reason
    else:
        assert_usable(finding.map, photo)
        assert (finding.score > 0) == (finding.verdict == "inconsistent") == bool(finding.regions)


@quick
@given(st.tuples(*[numbers] * 4), sides, sides)
def test_a_clipped_box_lies_on_the_photo_and_stays_as_it_is(box, width, height):
    with suppress(splicecore.PhotoError):
        left, top, across, down = clipped = clip_box(box, width, height)
        assert 0 <= left < left + across <= width
        assert 0 <= top < top + down <= height
        assert clip_box(clipped, width, height) == clipped


def turned(array, orientation):
    image = Image.fromarray(array)
    image.getexif()[0x0112] = orientation
    return np.asarray(ImageOps.exif_transpose(image))


@pytest.mark.parametrize("orientation", range(2, 9))
@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_an_exif_rotation_moves_every_map_with_the_photo(format, orientation):
    rgb = spliced_photo(2, (403, 525), (300, 40, 170, 150))
    plain, shown = (
        splicecore.load_photo(encode(rgb, format, quality=97, exif=exif(Orientation=turn)))
        for turn in (1, orientation)
    )
    for analyse in (
        lambda photo: splicecore.check(photo).map,
        lambda photo: splicecore.localize(photo, "gu"),
        lambda photo: splicecore.localize(photo, "gg"),
    ):
        expected, got = turned(analyse(plain).scores(), orientation), analyse(shown).scores()
        known = np.isfinite(expected + got)
        assert np.corrcoef(expected[known], got[known])[0, 1] > 0.9

import cv2
import numpy as np
import pytest
import pywt
from scipy import stats

from splicecore.base.errors import PhotoError
from splicecore.gkswf import descriptor as module
from splicecore.gkswf.descriptor import BLOCKS, READINGS, Descriptor, moments
from splicecore.gkswf.whittaker import whittaker
from splicecore.imaging.photo import Photo
from tests.synthetic import camera_photo


def grey_photo(levels):
    return Photo.from_pixels(np.dstack([np.asarray(levels, np.uint8)] * 3))


def literal_texture(block, descriptor):
    subbands = [block] if descriptor.reading == "levels" else pywt.dwt2(block * 1.0, "haar")[1]
    shares = [
        np.unique(subband.round(6), return_counts=True)[1] / subband.size for subband in subbands
    ]
    return np.mean([whittaker(share, descriptor.k).sum() for share in shares])


def test_three_blocks_by_hand():
    flat, distinct = np.full((8, 8), 9), np.arange(64).reshape(8, 8)
    textures = Descriptor("levels", 2)(grey_photo(np.hstack([flat, distinct, distinct % 4])))
    assert textures[0, 0] == pytest.approx([0.7716898145, 64 * 0.0124309633, 4 * 0.1917669600])
    assert textures[1:] == pytest.approx(0.7716898145)


@pytest.mark.parametrize("reading", READINGS)
@pytest.mark.parametrize("side", BLOCKS)
def test_textures_match_a_literal_reading(reading, side, monkeypatch):
    monkeypatch.setattr(module, "_STRIP_PIXELS", 1)
    rgb = camera_photo(side, (5 * side + 3, 2 * side + 7))
    rgb[:side, :side] = np.indices((side, side, 3))[:2].sum(axis=0) % 2 * 255
    descriptor = Descriptor(reading, 3, side)
    planes = cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb)[: 5 * side, : 2 * side, [0, 2, 1]]
    blocks = planes.reshape(5, side, 2, side, 3).transpose(4, 0, 2, 1, 3).reshape(-1, side, side)
    textures = descriptor(Photo.from_pixels(rgb))
    assert textures.shape == (3, 5, 2)
    expected = [literal_texture(block, descriptor) for block in blocks]
    assert textures.ravel() == pytest.approx(expected, rel=1e-6)
    low, high = descriptor.bounds
    assert low - 1e-6 <= textures.min() <= textures.max() <= high + 1e-6


def test_moments_follow_equations_6_to_10():
    values = np.random.default_rng(0).gamma(2, size=500)
    shrink = 499 / 500  # the paper divides by the sample deviation
    skewness, kurtosis = stats.skew(values), stats.kurtosis(values, fisher=False)
    expected = [values.mean(), values.var(ddof=1), skewness * shrink**1.5, kurtosis * shrink**2]
    assert moments(values) == pytest.approx(expected)


@pytest.mark.parametrize("reading", READINGS)
def test_a_grey_photo_has_finite_features(reading):
    features = Descriptor(reading).features(grey_photo(camera_photo(0, (64, 64))[..., 0]))
    assert features[1] > 0
    assert features[4:] == pytest.approx([0.7716898145, 0, 0, 0] * 2)


@pytest.mark.parametrize("shape", [(1, 1), (7, 500), (15, 15)])
def test_fewer_than_two_blocks_are_refused(shape):
    with pytest.raises(PhotoError, match="too small"):
        Descriptor().features(grey_photo(np.zeros(shape)))


@pytest.mark.parametrize("settings", [{"k": 0}, {"k": 9}, {"block": 12}, {"reading": "dct"}])
def test_unknown_settings_are_refused(settings):
    with pytest.raises(ValueError, match="A descriptor has"):
        Descriptor(**settings)

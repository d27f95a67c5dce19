import numpy as np
import pytest

from splicecore import Photo
from splicecore.gkswf.descriptor import BLOCKS, Descriptor
from splicecore.gkswf.extension import _details, _peaks
from splicecore.gkswf.fitting import fit_svm
from tests.synthetic import camera_photo

EXTENDED = Descriptor(extended=True)


@pytest.mark.parametrize("block", BLOCKS)
@pytest.mark.parametrize("level", [None, 0, 255])
def test_finite_features_follow_the_papers_twelve(block, level):
    rgb = camera_photo(shape=(block + 3, 2 * block + 1))
    photo = Photo.from_pixels(rgb if level is None else np.full_like(rgb, level))
    features = Descriptor(block=block, extended=True).features(photo)
    assert features.shape == (EXTENDED.size,) and np.isfinite(features).all()
    assert np.array_equal(features[:12], Descriptor(block=block).features(photo))


@pytest.mark.parametrize("column", [11, 12])
def test_a_cut_shows_in_its_own_block_wherever_it_lies(column):
    levels = np.zeros((8, 24), np.uint8)
    levels[:, column:] = 50
    across, down, diagonal = _details(levels)
    assert _peaks(np.abs(across), 8) == pytest.approx(np.log([[1, 101, 1]]))
    assert not down.any() and not diagonal.any()


def test_a_large_photo_is_reduced_by_a_whole_factor():
    rgb = camera_photo(shape=(640, 800))
    small, large = (Photo.from_pixels(rgb.repeat(n, 0).repeat(n, 1)) for n in (1, 2))
    assert np.array_equal(EXTENDED.features(small)[12:], EXTENDED.features(large)[12:])


def test_the_svm_finds_one_telling_feature_among_many_that_vary_together():
    rng = np.random.default_rng(0)
    spliced = np.arange(1200) % 2 == 1
    features = 40 + rng.normal(size=(1200, 20)) @ rng.normal(size=(20, EXTENDED.size))
    features += rng.normal(0, 0.3, features.shape)
    features[:, 100] += 2 * spliced
    svm = fit_svm(features[:1000], spliced[:1000], 1, 0.03)
    assert ((svm.decide(features[1000:]) > 0) == spliced[1000:]).mean() > 0.8

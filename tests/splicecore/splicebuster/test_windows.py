import numpy as np
import pytest

from splicecore.cells.cooccurrence import luma_histograms
from splicecore.imaging.photo import Photo
from splicecore.splicebuster.windows import Settings, principal_axes, residual_windows, window_side
from tests import oracle
from tests.synthetic import camera_photo


def test_a_window_is_the_root_of_its_cells_normalised_counts():
    rgb = camera_photo(shape=(160, 200))
    windows = residual_windows(Photo.from_pixels(rgb), Settings(onset=1, window=32))
    cells = luma_histograms(rgb, 1)
    assert windows.features[7, 9] == pytest.approx(oracle.feature(cells[5:9, 7:11]), abs=1e-6)
    assert windows.features[0, -1] == pytest.approx(oracle.feature(cells[:4, -4:]), abs=1e-6)


def test_burnt_out_cells_are_left_out():
    rgb = camera_photo(shape=(160, 200))
    rgb[:56, :120] = 255
    windows = residual_windows(Photo.from_pixels(rgb), Settings(onset=1, window=32))
    expected = oracle.feature(luma_histograms(rgb, 1)[7:10, 7:11])
    assert windows.features[8, 9] == pytest.approx(expected, abs=1e-6)
    assert windows.fill[8, 9] == 0.75
    assert not windows.fill[:7, :15].any()


@pytest.mark.parametrize(
    ("shape", "side"), [((256, 384), 32), ((960, 960), 80), ((3000, 4000), 128)]
)
def test_the_window_follows_the_photos_size(shape, side):
    assert window_side(Photo.from_pixels(np.zeros((*shape, 3), np.uint8))) == side


def test_pca_keeps_the_25_widest_directions_and_whitens_them():
    samples = np.random.default_rng(0).normal(size=(4000, 50)) * np.repeat([0.01, 1], 25)
    mean, projection = principal_axes(samples)
    np.testing.assert_allclose(np.cov(((samples - mean) @ projection).T), np.eye(25), atol=1e-9)
    assert abs(projection[:25]).max() < 0.01

import cv2
import numpy as np
import pytest

from splicecore.base.grids import block_means
from splicecore.cells.blocks import block_grid
from splicecore.checking.cues.seams import measure
from splicecore.synthesis.composites import Treatment, blob_mask, paste
from tests.synthetic import camera_photo


def chances(seed, feather, quality):
    """The mean chance of a seam on a piece's outline, and well away from it."""
    mask = blob_mask((320, 400), 0.2, np.random.default_rng(seed))
    host, donor = camera_photo(seed, mask.shape), camera_photo(seed + 50, mask.shape)
    photo = Treatment(quality=quality).apply(paste(host, donor, mask, feather))
    seams = measure(photo, block_grid(photo)).display
    outline = np.abs(block_means(mask, 8) - 0.5) < 0.3
    far = cv2.dilate(outline.astype(np.uint8), np.ones((5, 5))) == 0
    return seams[outline].mean(), seams[far].mean()


@pytest.mark.parametrize("quality", [None, 90])
@pytest.mark.parametrize("seed", range(3))
def test_a_cut_shows_and_a_gradual_change_does_not(seed, quality):
    on_the_cut, elsewhere = chances(seed, 0, quality)
    assert on_the_cut > 0.5
    assert elsewhere < 0.05
    assert chances(seed, 12, quality)[0] < 0.1


@pytest.mark.parametrize("shape", [(400, 160), (160, 400)])
def test_parts_give_what_the_whole_picture_would(monkeypatch, shape):
    photo = Treatment().apply(camera_photo(shape=shape))
    whole = measure(photo, block_grid(photo)).display
    monkeypatch.setattr("splicecore.checking.cues.seams._PIXELS_AT_ONCE", 20_000)
    np.testing.assert_allclose(measure(photo, block_grid(photo)).display, whole, atol=1e-6)

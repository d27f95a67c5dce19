import cv2
import numpy as np
import pytest
from scipy.special import expit

from splicecore.base.grids import block_means
from splicecore.detector.cues.seams import seam_logits
from splicecore.synthesis.composites import Treatment, blob_mask, paste
from tests.synthetic import camera_photo


def chances(seed, feather, quality):
    """The mean chance of a seam on a piece's outline, and well away from it."""
    mask = blob_mask((320, 400), 0.2, np.random.default_rng(seed))
    host, donor = camera_photo(seed, mask.shape), camera_photo(seed + 50, mask.shape)
    rgb = Treatment(quality=quality).apply(paste(host, donor, mask, feather)).rgb
    seams = expit(seam_logits(rgb, 1))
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


@pytest.mark.parametrize("seed", range(6))
def test_every_block_gets_a_value(seed):
    rng = np.random.default_rng(seed)
    shape, pool = rng.integers(160, 400, size=2), int(rng.integers(1, 10))
    logits = seam_logits(rng.integers(256, size=(*shape, 3), dtype="u1"), pool)
    blocks = -(-(shape // 8) // pool)
    assert np.isin(logits.shape - blocks, [0, 1]).all()
    assert np.isfinite(logits).all()

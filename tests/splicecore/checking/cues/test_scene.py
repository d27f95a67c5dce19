import numpy as np
import pytest

from splicecore import check, load_photo
from splicecore.base.paths import EXAMPLES
from splicecore.checking.cues.scene import PATCH, PATCHES, overview, scene_logits
from splicecore.imaging.encoding import encode
from splicecore.imaging.orientation import to_stored
from splicecore.synthesis.composites import Treatment, blob_mask, paste
from tests.files import exif


@pytest.mark.parametrize("seed", range(3))
def test_a_pasted_piece_still_stands_out_in_a_copy_with_no_grain_left(seed):
    host, donor = (
        load_photo(EXAMPLES / name).rgb[:800, :1100]
        for name in ("stock/stream.jpg", "stock/dogs.jpg")
    )
    piece, worn = blob_mask((800, 1100), 0.1, np.random.default_rng(seed)), Treatment(0.5, 40)
    chances = check(worn.apply(paste(host, donor, piece))).cues["scene"].scores()
    truth = worn.apply_to_mask(piece)
    assert np.nanmean(chances[truth]) > 0.5 > 5 * np.nanmean(chances[~truth])


@pytest.mark.parametrize("orientation", [3, 6, 8])
def test_a_photo_that_is_stored_turned_is_seen_upright(orientation):
    rgb = load_photo(EXAMPLES / "stock/stream.jpg").rgb
    rgb[100:300, 200:500] = load_photo(EXAMPLES / "stock/dogs.jpg").rgb[300:500, 400:700]
    plain, turned = (
        load_photo(encode(to_stored(rgb, turn), "JPEG", quality=95, exif=exif(Orientation=turn)))
        for turn in (1, orientation)
    )
    chances = [check(photo).cues["scene"].scores() for photo in (plain, turned)]
    assert np.nanmax(chances[0]) > 0.9
    assert np.nanmean(np.abs(chances[0] - chances[1])) < 0.01


@pytest.mark.parametrize("shape", [(160, 160), (3000, 4000), (160, 9000), (900, 170)])
def test_the_overview_has_about_the_same_number_of_patches_for_any_photo(shape):
    rows, cols = np.divide(overview(np.zeros((*shape, 3), np.uint8)).shape[:2], PATCH)
    assert rows % 1 == cols % 1 == 0
    assert rows * cols == pytest.approx(PATCHES, rel=0.12)


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_mirrored_copy_gets_the_mirrored_map(mirrored):
    small = overview(load_photo(EXAMPLES / "tower.jpg").rgb)
    logits = scene_logits(small, mirrored)
    assert not np.allclose(logits, logits[..., ::-1], atol=1)
    assert np.array_equal(scene_logits(small[:, ::-1], mirrored), logits[..., ::-1])
    assert not np.allclose(logits, scene_logits(small, not mirrored), atol=0.1)

import numpy as np
import pytest

from splicecore.imaging.encoding import encode
from tests.synthetic import camera_photo
from training.forgeries import random_picture
from training.processing import Scenes


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    paths = [tmp_path_factory.mktemp("photos") / f"{name}.jpg" for name in "ab"]
    for seed, path in enumerate(paths):
        path.write_bytes(encode(camera_photo(seed, (640, 960)), "JPEG", quality=95))
    return Scenes(paths, np.random.default_rng(0))


@pytest.mark.parametrize("decoy", [False, True])
@pytest.mark.parametrize("spliced", [False, True])
def test_only_a_splice_is_marked_and_a_seed_repeats_its_picture(scenes, spliced, decoy):
    for seed in range(12):
        (photo, truth), (again, _) = (
            random_picture(scenes, (256, 384), np.random.default_rng(seed), spliced, decoy)
            for _ in range(2)
        )
        assert photo.rgb.shape[:2] == truth.shape == (256, 384)
        assert truth.any() == spliced
        assert photo.sha256 == again.sha256

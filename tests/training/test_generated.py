import numpy as np
import pytest

from splicecore.detectors.generated.heads import MEDIA
from splicecore.imaging.encoding import encode
from tests.synthetic import camera_photo
from training.generated import supply
from training.generated.probes import fit_heads, with_limit
from training.library import evaluation
from training.library.listing import read_list

WIDTH = 12
MEANINGS = {
    "wording": np.eye(WIDTH)[0],
    "sentences": np.eye(WIDTH)[: len(MEDIA)],
    "media": np.arange(len(MEDIA)),
}


def described(count, views, shift, seed):
    """Noise, and a shift of one feature of the meaning."""
    features = np.random.default_rng(seed).normal(size=(count, views, 2, WIDTH))
    features[:, :, 1, 3] += shift
    return features


@pytest.fixture
def heads():
    both = np.concatenate([described(60, 2, 5, 0), described(600, 2, 0, 1)])
    return fit_heads(both, np.arange(660) < 60, np.ones(660), MEANINGS)


def flagged(heads, pictures):
    return np.mean([heads.score(each) > 0 for each in pictures])


def test_the_heads_learn_what_sets_generated_pictures_apart(heads):
    heads = with_limit(heads, [(described(500, 4, 0, 2), 0.01)])
    assert flagged(heads, described(200, 4, 5, 3)) > 0.9
    assert flagged(heads, described(500, 4, 0, 4)) < 0.03


def test_the_strictest_group_sets_the_limit(heads):
    plain, polished = described(200, 4, 0, 2), described(200, 4, 2, 3)
    heads = with_limit(heads, [(plain, 0.01), (polished, 0.03)])
    assert flagged(heads, plain) <= 0.01
    assert 0.02 <= flagged(heads, polished) <= 0.03


@pytest.mark.parametrize("shape", [(160, 160), (170, 1500), (1300, 1000)])
def test_any_picture_gives_squares_to_learn_from(shape):
    rgb = camera_photo(0, shape)
    for seed in range(12):
        for squares in supply.for_learning, supply.as_a_copy:
            for square in squares(rgb, np.random.default_rng(seed)):
                assert square.shape[0] == square.shape[1] > 40 and square.dtype == np.uint8


def test_nothing_that_is_measured_was_learned_from():
    learned = read_list(supply.LIST)
    assert not {e.blob for e in learned} & {e.blob for e in read_list(evaluation.LIST)}
    assert {e.device for e in learned} == {"Nano Banana Pro", "Stable Diffusion 3", "unknown"}
    assert {e.licence for e in learned} <= {"Apache-2.0", "MIT", "CC0"}


def test_a_picture_is_described_once_and_alike_in_any_order(tmp_path, monkeypatch):
    calls = []

    def describe(squares, _folder):
        calls.append(squares)
        return np.array([square.mean() for square in squares])

    monkeypatch.setattr(supply, "describe", describe)
    paths = [tmp_path / f"{n}.png" for n in range(2)]
    for n, path in enumerate(paths):
        path.write_bytes(encode(camera_photo(n, (200, 240)), "PNG"))
    one, other = (supply.Descriptions(tmp_path / name, 0) for name in "ab")
    one.of(paths[:1], supply.for_learning)
    resumed = one.of(paths, supply.for_learning)
    assert len(calls) == 2
    assert np.array_equal(resumed[::-1], other.of(paths[::-1], supply.for_learning))

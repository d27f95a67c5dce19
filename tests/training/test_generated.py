import numpy as np
import pytest

from splicecore.detectors.generated.heads import MEDIA, Look
from splicecore.detectors.generated.tiles import TILE
from splicecore.imaging.encoding import encode
from tests.synthetic import camera_photo
from training.generated import supply
from training.generated.probes import fit_heads, with_limit
from training.generated.tiles import paired_tiles
from training.library import evaluation
from training.library.listing import GENERATED, read_list
from training.library.squares import SIDE

WIDTH = 12
MEANINGS = {
    "wording": np.eye(WIDTH)[0],
    "sentences": np.eye(WIDTH)[: len(MEDIA)],
    "media": np.arange(len(MEDIA)),
}


def described(count, shift, seed):
    """Noise, and a shift of one feature of the meaning."""
    features = np.random.default_rng(seed).normal(size=(count, 2, WIDTH))
    features[:, 1, 3] += shift
    return features


def looks(count, shift, seed):
    return [Look(each, shift / 5, 1000) for each in described(count, shift, seed)]


@pytest.fixture
def heads():
    both = np.concatenate([described(60, 5, 0), described(600, 0, 1)])
    return fit_heads(both, np.arange(660) < 60, np.ones(660), MEANINGS)


def flagged(heads, pictures):
    return np.mean([heads.score(each) > 0 for each in pictures])


def test_the_heads_learn_what_sets_generated_pictures_apart(heads):
    heads = with_limit(heads, [(looks(500, 0, 2), 0.01)])
    assert flagged(heads, looks(200, 5, 3)) > 0.9
    assert flagged(heads, looks(500, 0, 4)) < 0.03


def test_the_strictest_group_sets_the_limit(heads):
    plain, polished = looks(200, 0, 2), looks(200, 2, 3)
    heads = with_limit(heads, [(plain, 0.01), (polished, 0.03)])
    assert flagged(heads, plain) <= 0.01
    assert 0.02 <= flagged(heads, polished) <= 0.03


@pytest.mark.parametrize("shape", [(160, 160), (170, 1500), (1300, 1000)])
def test_any_picture_gives_squares_to_learn_from(shape):
    rgb = camera_photo(0, shape)
    for seed in range(12):
        square = supply.for_learning(rgb, np.random.default_rng(seed))
        assert square.shape[0] == square.shape[1] >= 120 and square.dtype == np.uint8
        assert min(supply.as_a_copy(rgb, np.random.default_rng(seed)).shape[:2]) >= 160


def test_the_tiles_of_a_pair_differ_in_nothing_but_the_round_trip():
    photo, shares = camera_photo(0, (SIDE, SIDE)), []
    for seed in range(40):
        plain, drawn = paired_tiles(np.stack([photo, photo]), np.random.default_rng(seed))
        assert plain.shape == (TILE, TILE, 4) and not plain[..., 3].any()
        assert np.array_equal(plain[..., :3], drawn[..., :3])
        shares.append(drawn[..., 3].mean() / 255)
    assert max(shares) == 1 and min(shares) < 0.5


def test_nothing_that_is_measured_was_learned_from():
    learned = read_list(GENERATED)
    assert not {e.blob for e in learned} & {e.blob for e in read_list(evaluation.LIST)}
    assert {e.device for e in learned} == {"Nano Banana Pro", "Stable Diffusion 3", "unknown"}
    assert {e.licence for e in learned} <= {"Apache-2.0", "MIT", "CC0"}


def test_a_picture_is_described_once_and_alike_in_any_order(tmp_path, monkeypatch):
    calls = []

    def describe(square, _folder):
        calls.append(square)
        return square.mean(axis=(0, 1))

    monkeypatch.setattr(supply, "describe", describe)
    paths = [tmp_path / f"{n}.png" for n in range(2)]
    for n, path in enumerate(paths):
        path.write_bytes(encode(camera_photo(n, (200, 240)), "PNG"))
    one, other = (supply.Descriptions(tmp_path / name, 0) for name in "ab")
    one.of(paths[:1], 0)
    resumed = one.of(paths, 0)
    assert len(calls) == 2
    assert np.array_equal(resumed[::-1], other.of(paths[::-1], 0))

from dataclasses import replace

import numpy as np
import pytest

from splicecore import Photo, load_photo
from splicecore.base.paths import EXAMPLES
from splicecore.checking import weighing
from splicecore.checking.cue import log_odds, odds_channels
from splicecore.checking.cues import scene
from splicecore.checking.inputs import fusion_inputs
from splicecore.checking.weighing import Weighing, weigh
from tests.synthetic import camera_photo


@pytest.fixture(scope="module")
def photo():
    return Photo.from_pixels(camera_photo(shape=(240, 320)))


@pytest.mark.parametrize(
    ("left", "right", "is_close"),
    [(-8, -8, False), (8, -8, False), (8, 8, False), (1, -8, True), (8, 1, True)],
)
def test_a_call_is_close_if_any_area_is_neither_calm_nor_clear(photo, left, right, is_close):
    logits = np.full((30, 40), -8, np.float32)
    logits[10:20, 4:14], logits[10:20, 26:36] = left, right
    evidence = Weighing(fusion_inputs(photo), logits)
    assert evidence.is_close_call == is_close
    assert not replace(evidence, montage=-20).is_close_call


@pytest.mark.parametrize(("level", "views"), [(-8, 1), (1, 2), (8, 1)])
def test_only_a_close_call_costs_a_second_view(photo, monkeypatch, level, views):
    scene_logits, sizes = scene.scene_logits, []
    monkeypatch.setattr(weighing, "montage_odds", lambda _: 0.0)
    monkeypatch.setattr(
        weighing, "pasted_logits", lambda seen: np.full(seen.grid.shape, level, "f4")
    )
    monkeypatch.setattr(
        scene, "scene_logits", lambda view, way: sizes.append(view.size) or scene_logits(view, way)
    )
    weigh(photo)
    assert len(sizes) == views
    assert views == 1 or sizes[1] > 2 * sizes[0]


def test_the_second_reading_agrees_on_a_pasted_piece_and_leaves_the_other_cues_alone():
    photo = load_photo(EXAMPLES / "tower.jpg")
    first = fusion_inputs(photo)
    second = first.measured_again(photo)
    changed = np.flatnonzero((first.channels != second.channels).any(axis=(1, 2)))
    assert changed.tolist() == first.order.planes_of("scene")[0]
    one, other = first.maps["scene"] > 0.5, second.maps["scene"] > 0.5
    assert (one & other).sum() > 0.7 * (one | other).sum()


def test_log_odds_come_back_from_their_channel():
    odds = np.linspace(-9, 9, 13)
    assert log_odds(odds_channels(area=odds), "area") == pytest.approx(odds)

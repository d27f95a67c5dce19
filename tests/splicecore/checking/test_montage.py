from dataclasses import replace

import numpy as np
import pytest

from benchmarks.layouts import captioned
from splicecore import check, examine, load_photo
from splicecore.base.paths import EXAMPLES
from splicecore.checking.discounting import discounted
from splicecore.checking.montage import Montage, montage_odds
from splicecore.checking.weighing import weigh
from splicecore.runtime import descriptions


def test_a_montage_gets_more_than_a_plain_photo():
    plain = [load_photo(EXAMPLES / f"stock/{name}.jpg") for name in ("stream", "sunset")]
    assert montage_odds(load_photo(EXAMPLES / "tower.jpg")) > max(map(montage_odds, plain)) + 0.5


@pytest.mark.parametrize(("along", "odds"), [(-50, -1), (0.75, 0.25), (50, 2)])
def test_no_look_moves_the_limit_far(along, odds):
    described = np.array([[9.0, 9.0], [3.0, 0.0]])
    assert Montage(np.array([along, 7.0]), usual=0.5).odds(described) == odds


def test_two_looks_are_averaged():
    looks = np.array([[[9.0, 9.0], [3.0, 0.0]], [[9.0, 9.0], [0.0, 2.0]]])
    assert Montage(np.array([1.0, 2.0]), usual=0.5).odds(*looks) == 1


def test_lettering_earns_a_photo_no_look_of_a_montage():
    lifts = []
    for seed, name in enumerate(("festival", "stock/dogs", "stock/stream", "stock/sunset")):
        photo = load_photo(EXAMPLES / f"{name}.jpg")
        staged = captioned(photo.rgb, seed)
        lettered = load_photo(staged.data)
        plain, raw = weigh(photo), weigh(lettered)
        left = discounted(raw, lettered, staged.overlays, panels=1)
        lifts.append((raw.montage - plain.montage, left.montage - plain.montage))
    raw_lift, lift_left = np.mean(lifts, axis=0)
    assert raw_lift > 0.5 and lift_left < 0.25


def test_the_look_is_added_everywhere_and_is_silenced_with_the_scene():
    weighing = weigh(load_photo(EXAMPLES / "tower.jpg"))
    neutral = replace(weighing, montage=0)
    look = weighing.montage
    assert look > 0 and np.allclose(weighing.strengths - neutral.strengths, look, atol=1e-4)
    silenced = weighing.without("scene")
    assert np.allclose(silenced.strengths, silenced.smoothed)


@pytest.mark.parametrize("name", ["festival", "stock/dogs", "stock/stream", "stock/sunset"])
def test_the_strongest_look_alone_accuses_no_untouched_example(name, monkeypatch):
    monkeypatch.setattr(Montage, "odds", lambda *_: 2.0)
    assert check(load_photo(EXAMPLES / f"{name}.jpg")).verdict == "nothing_found"


@pytest.mark.parametrize("name", ["festival", "post"])
def test_a_photo_is_described_once_for_both_detectors(name, monkeypatch):
    describe, views = descriptions.describe, []
    monkeypatch.setattr(descriptions, "describe", lambda view: views.append(view) or describe(view))
    examine(EXAMPLES / f"{name}.jpg")
    assert len(views) == 1

import weakref

import numpy as np

from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from tests.synthetic import camera_photo
from ui.session import held_photo


def hold(seed):
    data = encode(camera_photo(seed, (100, 100)), "PNG")
    return held_photo.HeldPhoto.of(f"{seed}.png", data, load_photo(data))


def test_the_photo_used_longest_ago_is_dropped_and_comes_back_the_same(monkeypatch):
    monkeypatch.setattr(held_photo, "PIXEL_BUDGET", 25_000)
    first, second = hold(1), hold(2)
    second_pixels, first_pixels = weakref.ref(second.photo), weakref.ref(first.photo)
    third = hold(3)
    assert second_pixels() is None
    assert first_pixels() is first.photo
    assert np.array_equal(second.photo.rgb, camera_photo(2, (100, 100)))
    assert np.array_equal(third.photo.rgb, camera_photo(3, (100, 100)))


def test_a_photo_above_the_budget_is_still_held(monkeypatch):
    monkeypatch.setattr(held_photo, "PIXEL_BUDGET", 10)
    held = hold(1)
    assert held.photo is held.photo

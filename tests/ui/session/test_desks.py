import weakref

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from tests.files import zipped
from tests.synthetic import camera_photo
from ui.session import desks
from ui.session.desks import Desks
from ui.session.held_photo import HeldPhoto
from ui.session.open_photo import Easel, OpenPhoto
from ui.session.results import Results
from ui.session.second_copy import Pairing
from ui.views.triage.listing import Listings


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def seated(room, visitor, size=1):
    desk = room.open(visitor)
    desk.work[Pairing, None] = Pairing(arrival=("a.jpg", bytes(size)))
    room.reweigh(desk)
    return desk


def left(room, visitor, size=1):
    desk = seated(room, visitor, size)
    room.leave(visitor)
    return desk


def test_work_is_kept_for_half_an_hour_from_each_leaving_and_as_long_as_one_stays():
    room = Desks(clock := Clock())
    desk, staying = left(room, "a"), seated(room, "stays")
    for visitor in "bc":
        clock.now += 30 * 60
        assert not room.tidy()
        assert room.take(desk.secret, visitor) is desk
        room.leave(visitor)
    clock.now += 30 * 60 + 1
    assert room.tidy()
    assert (room.take(desk.secret, "d"), desk.work) == (None, {})
    assert room.find(staying.secret).has_work


def test_a_secret_that_the_server_did_not_make_opens_nothing():
    room = Desks()
    mine, yours = seated(room, "me"), left(room, "you")
    assert len(mine.secret) >= 43
    assert mine.secret != yours.secret
    for secret in "", "chosen", "you", yours.secret[:-1]:
        assert room.take(secret, "me") is None
        assert room.find(secret) is None
    assert room.find(mine.secret).visitor == "me"


def test_the_session_before_a_reload_leaves_without_the_desk():
    room = Desks()
    desk = seated(room, "before")
    room.take(desk.secret, "after")
    room.leave("before")
    assert desk.visitor == "after"


def test_past_the_count_the_earliest_goes_and_lookers_on_take_no_place(monkeypatch):
    monkeypatch.setattr(desks, "MAX_ABSENT", 2)
    room = Desks()
    all_desks = [left(room, visitor) for visitor in "abc"]
    room.open("looks").work[Listings, None] = Listings()
    room.leave("looks")
    assert [desk.has_work for desk in all_desks] == [False, True, True]


def test_past_the_bytes_the_largest_absent_goes_and_nobody_present(monkeypatch):
    monkeypatch.setattr(desks, "MAX_BYTES", 100_000)
    room = Desks()
    small, large = left(room, "a", 10_000), left(room, "b", 40_000)
    assert room.has_room(100_000)
    present = seated(room, "c", 60_000)
    assert [desk.has_work for desk in (small, large, present)] == [True, False, True]
    assert room.has_room(40_000)
    assert not room.has_room(40_001)


STEP = some.tuples(some.sampled_from(["add", "leave", "take", "wait"]), some.integers(0, 5))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(some.lists(STEP, max_size=40))
def test_any_coming_and_going_keeps_the_bounds_and_one_visitor_to_a_desk(steps):
    with pytest.MonkeyPatch.context() as limits:
        limits.setattr(desks, "MAX_ABSENT", 3)
        limits.setattr(desks, "MAX_BYTES", 12_000)
        room = Desks(clock := Clock())
        made = [left(room, "first")]
        for visitor, (step, number) in enumerate(steps):
            desk = made[number % len(made)]
            if step == "add" and room.has_room(1000 * number + 500):
                made.append(seated(room, str(visitor), 1000 * number + 1))
            elif step == "leave":
                room.leave(desk.visitor)
            elif step == "take":
                room.take(desk.secret, str(visitor))
            elif step == "wait":
                clock.now += 400 * number
                room.tidy()
            live = [desk for desk in made if desk.has_work]
            absent = [desk for desk in live if desk.visitor is None]
            assert all(room.find(desk.secret) is desk for desk in live)
            assert all(clock.now - desk.left_at <= 1800 for desk in absent)
            assert len(absent) <= 3
            assert sum(desk.size for desk in live) <= 12_000


def test_an_absent_visitor_gives_up_pixels_and_results_but_no_file_or_note():
    data, room = encode(camera_photo(1, (100, 100)), "PNG"), Desks()
    opened = OpenPhoto.of("a.png", data, load_photo(data), backdrop="")
    copy, results, desk = HeldPhoto.of("b.png", data, load_photo(data)), Results(), room.open("a")
    desk.work = {(type(work), None): work for work in (Easel(opened), Pairing(copy), results)}
    desk.additions[opened.sha256].notes = "From a reader."
    results._kept["map"] = result = np.zeros(9)
    computed = [weakref.ref(each) for each in (opened.photo, copy.photo, result)]
    del result
    room.leave("a")
    assert [each() for each in computed] == [None, None, None]
    assert desk.additions[opened.sha256].notes == "From a reader."
    assert np.array_equal(copy.photo.rgb, camera_photo(1, (100, 100)))


def test_notes_alone_are_work_and_a_name_alone_is_none():
    room = Desks()
    desk = room.open("a")
    desk.additions["hash"].name = "a.png"
    assert not desk.has_work
    desk.additions["hash"].notes = "From a reader."
    room.leave("a")
    assert (room.find(desk.secret), desk.size) == (desk, 14)


def test_files_are_weighed_as_they_were_given_and_pixels_not_at_all():
    noise, lists = np.random.default_rng(0).bytes, Listings()
    lists.current.files.add([("plain.jpg", noise(4_000_000))])
    lists.cleared.files.add([("in.zip", zipped({"a": noise(6_000_000)}))])
    assert lists.size == pytest.approx(10_000_000, rel=0.01)
    blank = encode(np.zeros((1000, 1000, 3), np.uint8), "PNG")
    assert Pairing(HeldPhoto.of("blank.png", blank, load_photo(blank))).size == len(blank)

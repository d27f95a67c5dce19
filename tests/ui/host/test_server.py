"""What a real server keeps, writes and sends, with visitors that need no browser."""

from concurrent.futures import ThreadPoolExecutor

import requests

from benchmarks.room import come_back, make_case, walk
from benchmarks.visitor import visit
from splicecore.base.geometry import Box
from splicecore.imaging.encoding import encode
from tests.synthetic import spliced_photo


def case(seed):
    """Files of one name and one length, above the size at which an upload would be spooled."""
    box = Box(60 + 130 * seed, 120, 200, 176)
    return make_case("photo.bmp", encode(spliced_photo(seed, (560, 720), box), "BMP"), box)


def test_visitors_get_their_own_results_also_after_leaving_and_nothing_is_written(watched):
    cases = [case(seed) for seed in range(3)]
    assert len(cases[0].data) > 2**20

    with visit(watched.url) as a, visit(watched.url) as b, visit(watched.url) as c:
        with ThreadPoolExecutor() as pool:
            assert list(pool.map(walk, (a, b, c), cases)) == [[], [], []]
        watched.wait_until_it_holds(*(each.data for each in cases))
    watched.wait_until_it_holds()
    for earlier, own in zip((a, b), cases, strict=False):
        with visit(watched.url) as again:
            assert again.memo["notes"] == {}
            assert come_back(again, earlier.memo, own) == []
    watched.wait_until_it_holds()

    # Compiled code is cached on disk. It holds nothing of a visitor's.
    assert [path for path in watched.noted("wrote") if "__pycache__" not in path] == []
    assert watched.noted("connected") == []


def test_a_photo_that_has_been_through_every_step_is_freed_while_the_visitor_stays(watched):
    following = case(1).data
    with visit(watched.url) as visitor:
        walk(visitor, case(0))
        visitor.upload("next.bmp", following)
        watched.wait_until_it_holds(following)
        visitor.press("Close")
        watched.wait_until_it_holds()


def test_the_second_click_of_a_double_click_on_a_typed_box_does_no_harm(watched, monkeypatch):
    with visit(watched.url) as visitor:
        visitor.open("Box")
        visitor.upload("photo.bmp", case(0).data)
        send = visitor._run
        monkeypatch.setattr(visitor, "_run", lambda states: (send(states), send(states)))
        visitor.press("Use this box", left=60, top=120, width=200, height=176)
        texts = [text.body for text in visitor.elements("markdown")]
    assert "200×176 px, 60 from the left and 120 from the top" in texts


def test_scripts_go_out_compressed(watched):
    assert requests.get(watched.url).headers["Content-Encoding"] == "gzip"

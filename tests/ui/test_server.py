"""What a real server keeps, writes and sends, with visitors that need no browser."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import requests

from benchmarks.room import make_case, walk
from benchmarks.servers import free_port, listening
from benchmarks.visitor import visit
from splicecore.composites import encode
from splicecore.geometry import Box
from splicecore.serve import server_options
from tests.synthetic import spliced_photo


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    log, port = tmp_path_factory.mktemp("server") / "log", free_port()
    log.touch()
    options = ["--server.headless=true", "--server.disconnectedSessionTTL=6"]
    options += server_options("127.0.0.1", port, "")
    command = [sys.executable, "-m", "tests.ui.watched_server", *options]

    def noted(word):
        lines = (line.split(maxsplit=1) for line in log.read_text().splitlines())
        return [rest for first, rest in lines if first == word]

    with listening(command, port, WATCH_LOG=str(log)):
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", noted=noted)


def wait_for_photos(watched, count):
    for _ in range(120):
        if watched.noted("photos")[-1] == str(count):
            return
        time.sleep(0.25)
    pytest.fail(f"The server holds {watched.noted('photos')[-1]} photos, not {count}.")


def case(seed):
    """Files of one name and one length, above the size at which an upload would be spooled."""
    box = Box(60 + 130 * seed, 120, 200, 176)
    return make_case("photo.bmp", encode(spliced_photo(seed, (560, 720), box), "BMP"), box)


def test_visitors_get_their_own_results_and_leave_nothing_behind(watched):
    cases = [case(seed) for seed in range(3)]
    assert len(cases[0].data) > 2**20

    with visit(watched.url) as a, visit(watched.url) as b, visit(watched.url) as c:
        with ThreadPoolExecutor() as pool:
            assert list(pool.map(walk, (a, b, c), cases)) == [[], [], []]
        wait_for_photos(watched, 3)
    wait_for_photos(watched, 0)

    # Compiled code is cached on disk. It holds nothing of a visitor's.
    assert [path for path in watched.noted("wrote") if "__pycache__" not in path] == []
    assert watched.noted("connected") == []


def test_a_replaced_or_closed_photo_is_freed_while_the_visitor_stays(watched):
    with visit(watched.url) as visitor:
        walk(visitor, case(0))
        visitor.upload("next.bmp", case(1).data)
        wait_for_photos(watched, 1)
        visitor.press("Close")
        wait_for_photos(watched, 0)


def test_scripts_go_out_compressed(watched):
    assert requests.get(watched.url).headers["Content-Encoding"] == "gzip"

import hashlib
import json
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from benchmarks.servers import free_port, listening
from splicecore.cli.serve import server_options


def digests(files):
    return sorted(hashlib.sha256(data).hexdigest() for data in files)


@dataclass
class WatchedServer:
    url: str
    log: Path

    def noted(self, word):
        lines = (line.split(maxsplit=1) for line in self.log.read_text().splitlines())
        return [rest for first, rest in lines if first == word]

    def wait_until_it_holds(self, *files, among=()):
        """The decoded photos of exactly these files, in a listing made after this call.

        With `among`, only the photos of those files count.
        """
        wanted, counted = digests(files), digests(among)
        stale, deadline, held = len(self.noted("photos")) + 1, time.monotonic() + 30, None
        while held != wanted:
            assert time.monotonic() < deadline, f"The server holds {held}, not {wanted}."
            time.sleep(0.1)
            if fresh := self.noted("photos")[stale:]:
                held = sorted(
                    each for each in json.loads(fresh[-1]) if not among or each in counted
                )


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    log, port = tmp_path_factory.mktemp("server") / "log", free_port()
    log.touch()
    options = server_options("127.0.0.1", port, "")
    options |= {"server.headless": True, "server.disconnectedSessionTTL": 6}
    command = [sys.executable, "-m", "tests.watched_server", json.dumps(options)]
    with listening(command, port, WATCH_LOG=str(log)):
        yield WatchedServer(f"http://127.0.0.1:{port}", log)

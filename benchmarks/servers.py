"""A real server on loopback, for the browser tests and the load benchmarks."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

_START_SECONDS = 300


@dataclass(frozen=True)
class Server:
    url: str
    """Of the Home page, without a closing slash."""
    port: int
    pid: int


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def listening(command: list[str], port: int, **environment: str) -> Iterator[int]:
    """Run `command` until the block ends. Yields its process id once it listens on `port`."""
    process = subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + _START_SECONDS
        while not _is_open(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command} did not start listening on port {port}.")
            time.sleep(0.1)
        yield process.pid
    finally:
        with suppress(psutil.NoSuchProcess):  # uvx stays, as the parent of what it starts.
            for child in psutil.Process(process.pid).children():
                child.kill()
        process.kill()
        process.wait()


@contextmanager
def running_app(base_url_path: str = "", **environment: str) -> Iterator[Server]:
    """The app as `splicecheck` serves it."""
    port = free_port()
    script = (
        f"from splicecore.cli.serve import serve; serve('127.0.0.1', {port}, {base_url_path!r})"
    )
    command = [sys.executable, "-c", script]
    with listening(command, port, STREAMLIT_SERVER_HEADLESS="true", **environment) as pid:
        yield Server(f"http://127.0.0.1:{port}/{base_url_path}".rstrip("/"), port, pid)


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

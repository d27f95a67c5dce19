"""Starts the app's server."""

import os
import signal
import subprocess
import sys
from typing import NoReturn

from splicecore.base.paths import ROOT

_TUNING = {
    # glibc would keep one pool of freed arrays per thread, and map each large array afresh.
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(64 << 20),
    # The work queue keeps the cores busy already.
    "OPENBLAS_NUM_THREADS": "1",
}


def serve(host: str = "127.0.0.1", port: int | None = None, base_url_path: str = "") -> NoReturn:
    """Become the server. Without a `port` it takes the first free one from 8501 up."""
    command = [
        sys.executable,
        "-P",
        "-m",
        "ui.host.server",
        *server_options(host, port, base_url_path),
    ]
    search_path = filter(None, [str(ROOT), os.environ.get("PYTHONPATH")])
    environment = {**_TUNING, **os.environ, "PYTHONPATH": os.pathsep.join(search_path)}
    if sys.platform == "win32":  # where a process cannot replace itself
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the server too, and ends it.
        sys.exit(subprocess.call(command, env=environment))
    os.execve(sys.executable, command, environment)


def server_options(host: str, port: int | None, base_url_path: str) -> list[str]:
    """The Streamlit options that go on top of .streamlit/config.toml."""
    options = [f"--server.address={host}", f"--server.baseUrlPath={base_url_path.strip('/')}"]
    if port is not None:
        options.append(f"--server.port={port}")
    if host not in ("0.0.0.0", "::"):
        options.append(f"--browser.serverAddress={f'[{host}]' if ':' in host else host}")
    if not _is_loopback(host) and "STREAMLIT_SERVER_ALLOWED_HOSTS" not in os.environ:
        # A room reaches the machine by whatever name or address its network gives it.
        options.append("--server.allowedHosts=*")
    return options


def _is_loopback(host: str) -> bool:
    return host in ("localhost", "127.0.0.1", "::1")

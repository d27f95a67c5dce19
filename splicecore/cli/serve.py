"""Starts the app's server."""

import json
import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from typing import NoReturn
from urllib.parse import urlsplit

from splicecore.base.paths import ROOT
from splicecore.cli.console import UsageError
from splicecore.cli.tuning import TUNING
from splicecore.messages import Message

PUBLIC_URL = "SPLICECHECK_PUBLIC_URL"
PASSWORD = "SPLICECHECK_PASSWORD"
"""A variable and no option, since every user of a machine can read a command line."""
SHORTEST_PASSWORD = 12

LOOPBACK = "localhost", "127.0.0.1", "::1"
_WILDCARDS = "0.0.0.0", "::"


@dataclass(frozen=True)
class PublicAddress:
    """What visitors' browsers open, where a proxy stands between them and the server."""

    url: str
    host: str
    path: str
    is_https: bool

    @classmethod
    def parse(cls, url: str) -> "PublicAddress":
        """Raises `ValueError` unless it is the plain address of a site, or of a path in one."""
        parts = urlsplit(url)
        is_plain = not (parts.username or parts.query or parts.fragment or " " in url)
        if not (parts.scheme in ("http", "https") and parts.hostname and is_plain):
            raise ValueError(url)
        if parts.port == 0:  # Reading it refuses every other port that cannot be.
            raise ValueError(url)
        host = parts.hostname.encode("idna").decode()  # as a browser sends it
        return cls(url, host, parts.path, parts.scheme == "https")


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    base_url_path: str | None = None,
    public: PublicAddress | None = None,
) -> NoReturn:
    """Become the server. Without a `port` it takes the first free one from 8501 up."""
    # An empty one is a slip in a start script, and must not leave the door open.
    if PASSWORD in os.environ and len(os.environ[PASSWORD].strip()) < SHORTEST_PASSWORD:
        raise UsageError(Message("command-short-password", name=PASSWORD, least=SHORTEST_PASSWORD))
    options = json.dumps(server_options(host, port, base_url_path, public))
    command = [sys.executable, "-P", "-m", "ui.host.server", options]
    search_path = filter(None, [str(ROOT), os.environ.get("PYTHONPATH")])
    environment = {**TUNING, **os.environ, "PYTHONPATH": os.pathsep.join(search_path)}
    if public:
        environment[PUBLIC_URL] = public.url
    if sys.platform == "win32":  # where a process cannot replace itself
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the server too, and ends it.
        sys.exit(subprocess.call(command, env=environment))
    os.execve(sys.executable, command, environment)


def server_options(
    host: str, port: int | None, base_url_path: str | None, public: PublicAddress | None = None
) -> dict[str, object]:
    """The Streamlit options that go on top of .streamlit/config.toml."""
    if base_url_path is None:
        base_url_path = public.path if public else ""
    options: dict[str, object] = {
        "server.address": host,
        "server.baseUrlPath": base_url_path.strip("/"),
    }
    if port is not None:
        options["server.port"] = port
    if host not in _WILDCARDS:
        options["browser.serverAddress"] = _in_url(host)
    if public:
        options |= _behind_proxy(public, host)
    elif host not in LOOPBACK:
        # A room reaches the machine by whatever name or address its network gives it.
        options["server.allowedHosts"] = ["*"]
    if "STREAMLIT_SERVER_ALLOWED_HOSTS" in os.environ:
        options.pop("server.allowedHosts", None)
    return options


def _behind_proxy(public: PublicAddress, host: str) -> dict[str, object]:
    options: dict[str, object] = {
        "server.headless": True,
        # A proxy passes on either the name that the visitor used, or the one that it calls us by.
        "server.allowedHosts": [public.host, *LOOPBACK, *({host} - {*_WILDCARDS, *LOOPBACK})],
        "server.corsAllowedOrigins": [f"https://{_in_url(public.host)}"],  # Only the name counts.
    }
    if public.is_https:
        # In a frame, a browser sends only such cookies. It keeps them apart for each framing site.
        options |= {"server.xsrfCookieSameSite": "none", "server.xsrfCookiePartitioned": True}
    return options


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host

"""Notices that a visitor has left, and frees what Streamlit holds of them.

Streamlit drops an expired session only when a later visitor disconnects, so on its own it would
keep the last photos of the day until the next.
"""

import asyncio
import ctypes
import functools
import gc
import platform
import sys
import threading
import time
from collections.abc import Hashable
from types import ModuleType
from typing import Protocol

import streamlit as st
from streamlit.runtime import Runtime
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.state.session_state import SessionState, WStates

from ui.host.private_names import require

_last_seen: dict[str, float] = {}
_may_have_garbage = threading.Event()


class Keeper(Hashable, Protocol):
    """Holds the work that outlives a session."""

    def leave(self, visitor: str) -> None: ...

    def tidy(self) -> bool:
        """Erase what has expired, and answer whether there was any."""


def watch(visitor: str, keeper: Keeper) -> None:
    """Close this visitor's session once their tab has been gone for the grace period."""
    require(Runtime, "_session_mgr")
    require(AppSession, "_scriptrunner", "_fragment_storage", "_client_state")
    require(SessionState, "_new_widget_state")
    require(WStates, "widget_metadata")
    _last_seen[visitor] = time.monotonic()
    _may_have_garbage.set()
    _start_sweeping(Runtime.instance(), keeper)


def is_connected(visitor: str) -> bool:
    return Runtime.instance().is_active_session(visitor)


def unseat(visitor: str) -> None:
    """Make a session let go of the work that another has taken over."""
    runtime = Runtime.instance()

    def redraw_or_close() -> None:
        if tab := runtime._session_mgr.get_active_session_info(visitor):
            tab.session.request_rerun(tab.session._client_state)
        else:
            _close(runtime, visitor)

    _event_loop(runtime).call_soon_threadsafe(redraw_or_close)


def _event_loop(runtime: Runtime) -> asyncio.AbstractEventLoop:
    return runtime.stopped.get_loop()  # type: ignore[attr-defined, no-any-return]


@functools.cache
def _start_sweeping(runtime: Runtime, keeper: Keeper) -> None:
    _event_loop(runtime).call_soon_threadsafe(_keep_sweeping, runtime, keeper)


def _keep_sweeping(runtime: Runtime, keeper: Keeper) -> None:
    """Runs on the server's event loop, the only thread that may close a session."""
    # Past the full time to live, Streamlit no longer finds the session in order to close it.
    grace = st.get_option("server.disconnectedSessionTTL") / 2
    try:
        _sweep(runtime, keeper, grace)
    finally:  # The pause starts only now, so that slow collections never follow back to back.
        _event_loop(runtime).call_later(grace / 6, _keep_sweeping, runtime, keeper)


def _sweep(runtime: Runtime, keeper: Keeper, grace: float) -> None:
    now, known = time.monotonic(), _last_seen.copy()
    _last_seen.update(dict.fromkeys(filter(runtime.is_active_session, known), now))
    gone = [visitor for visitor in known if now - _last_seen[visitor] > grace]
    for visitor in gone:
        del _last_seen[visitor]
        _close(runtime, visitor)
        keeper.leave(visitor)
    runtime.media_file_mgr.remove_orphaned_files()
    if keeper.tidy() or gone:
        # The page that ran last stays loaded as the main module, and its variables with it.
        sys.modules["__main__"] = ModuleType("__main__")
        _may_have_garbage.set()
    elif _may_have_garbage.is_set():  # Reference cycles hold a photo that was replaced or closed.
        # A script lets go of the old photo only as it ends, so one more collection must follow.
        if not any(tab.session._scriptrunner for tab in runtime._session_mgr.list_sessions()):
            _may_have_garbage.clear()
        gc.collect()
        if platform.libc_ver()[0] == "glibc":  # which keeps freed memory until it is asked
            ctypes.CDLL(None).malloc_trim(0)


def _close(runtime: Runtime, visitor: str) -> None:
    """Streamlit's event loop keeps hold of the session that it served last, so empty it too."""
    found = runtime._session_mgr.get_session_info(visitor)
    runtime.close_session(visitor)
    if found:
        found.session.session_state.clear()
        found.session.session_state._new_widget_state.widget_metadata.clear()
        found.session._fragment_storage.clear()

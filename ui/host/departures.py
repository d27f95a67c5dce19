"""Frees a visitor's data after they leave.

Streamlit drops an expired session only when a later visitor disconnects, so on its own it would
keep the last photos of the day until the next.
"""

import ctypes
import functools
import gc
import platform
import sys
import threading
import time
from types import ModuleType

import streamlit as st
from streamlit.runtime import Runtime
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.state.session_state import SessionState, WStates

from ui.host.private_names import require

_last_seen: dict[str, float] = {}
_may_have_garbage = threading.Event()


def watch(visitor: str) -> None:
    """Close this visitor's session once their tab has been gone for the grace period."""
    require(Runtime, "_session_mgr")
    require(AppSession, "_scriptrunner", "_fragment_storage")
    require(SessionState, "_new_widget_state")
    require(WStates, "widget_metadata")
    _last_seen[visitor] = time.monotonic()
    _may_have_garbage.set()
    _start_sweeping(Runtime.instance())


@functools.cache
def _start_sweeping(runtime: Runtime) -> None:
    runtime.stopped.get_loop().call_soon_threadsafe(_sweep, runtime)  # type: ignore[attr-defined]


def _sweep(runtime: Runtime) -> None:
    """Runs on the server's event loop, the only thread that may close a session."""
    # Past the full time to live, Streamlit no longer finds the session in order to close it.
    grace = st.get_option("server.disconnectedSessionTTL") / 2
    runtime.stopped.get_loop().call_later(grace / 6, _sweep, runtime)  # type: ignore[attr-defined]
    now, known = time.monotonic(), _last_seen.copy()
    _last_seen.update(dict.fromkeys(filter(runtime.is_active_session, known), now))
    gone = [visitor for visitor in known if now - _last_seen[visitor] > grace]
    for visitor in gone:
        del _last_seen[visitor]
        _close(runtime, visitor)
    runtime.media_file_mgr.remove_orphaned_files()
    if gone:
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

"""An uploader that hands its files on, keeps none, and names each file that did not get through."""

from collections.abc import Callable
from typing import Literal

import streamlit as st

from splicecore.base.printable import printable
from splicecore.imaging.loading import MAX_BYTES
from splicecore.messages import say
from ui.host.visitors import take_uploads
from ui.session.desks import DESKS
from ui.session.held_photo import NamedBytes
from ui.widgets.components import mount

MEGABYTES = round(MAX_BYTES / 1e6)


def inbox(
    label: str,
    key: str,
    on_files: Callable[[list[NamedBytes]], None],
    *,
    several: bool = False,
    visibility: Literal["visible", "collapsed"] = "visible",
    on_refused: Callable[[str, str], None] | None = None,
) -> None:
    """Calls `on_files` with what arrives, before the page's script runs, and empties itself.

    It takes any extension: the content decides, so a misnamed file opens and a RAW one gets advice.
    `on_refused` gets the name of each file that did not arrive, and the cause in words. Without it,
    they are shown under the uploader.
    """
    deliveries = st.session_state.get(f"{key}_deliveries", 0)
    widget = f"{key}_{deliveries}"
    refused: dict[str, str] = st.session_state.setdefault(f"{key}_refused", {})
    refuse = on_refused or refused.__setitem__

    def receive() -> None:
        value = st.session_state[widget]
        if not value:
            return
        # A click can stop this at any use of the session state, so the files are taken after it.
        st.session_state[f"{key}_deliveries"] = deliveries + 1
        if not several:  # Several come together with those that were refused.
            refused.clear()
        if files := _admitted(take_uploads(value if several else [value]), refuse):
            on_files(files)

    st.file_uploader(label, None, several, widget, on_change=receive, label_visibility=visibility)
    _watch(key, refuse)
    with st.container():
        for name, cause in refused.items():
            st.text(say("widgets-not-added", name=printable(name)))
            st.error(cause)
        if refused:
            st.button(say("widgets-ok"), key=f"dismiss_{key}", on_click=refused.clear)


def _admitted(files: list[NamedBytes], refuse: Callable[[str, str], None]) -> list[NamedBytes]:
    admitted, size = [], 0
    for name, data in files:
        if DESKS.has_room(size + len(data)):
            admitted.append((name, data))
            size += len(data)
        else:
            refuse(name, say("widgets-cause-no-room"))
    return admitted


def _watch(key: str, refuse: Callable[[str, str], None]) -> None:
    """Only the browser knows of a failed file. It repeats each one until that has been heard."""
    watcher = f"unseen_{key}"
    heard: set[str] = st.session_state.setdefault(f"{key}_heard", set())

    def hear() -> None:
        for failure in st.session_state[watcher].failures or ():
            if failure["id"] not in heard:
                cause = say(f"widgets-cause-{failure['kind']}", megabytes=MEGABYTES)
                refuse(failure["name"], cause)
                heard.add(failure["id"])

    data = {"inbox": key, "heard": sorted(heard)}
    mount("uploader", watcher, data, on_failures_change=hear)

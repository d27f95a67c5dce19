"""What the server holds for one visitor. All of it lives in their session, and ends with it."""

import uuid
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import streamlit as st

from splicecore.geometry import Box
from splicecore.loading import load_photo
from splicecore.photo import Photo
from splicecore.scoremap import ScoreMap
from ui import work

T = TypeVar("T")

MAX_RESULTS = 32


class Results:
    """The most recently used results of heavy work."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()

    def get(self, key: Hashable, label: str, function: Callable[..., T], *args: Any) -> T:
        """The result kept under `key`; the first time, `function(*args)` through the queue."""

        # The worker stores the result, so a click in mid-analysis does not throw the work away.
        def compute() -> T:
            if key not in self._kept:
                self._kept[key] = function(*args)
            if len(self._kept) > MAX_RESULTS:
                self._kept.popitem(last=False)
            return cast(T, self._kept[key])

        if key not in self._kept:
            return work.run(label, compute)
        self._kept.move_to_end(key)
        return cast(T, self._kept[key])


@dataclass(eq=False)
class Upload:
    """The visitor's current photo and everything that belongs to it."""

    name: str
    data: bytes = field(repr=False)
    photo: Photo
    results: Results = field(default_factory=Results)
    box: Box | None = None
    box_map: ScoreMap | None = None
    """The map of `box`, once the Box page has made it."""
    key: str = field(default_factory=lambda: uuid.uuid4().hex)
    """Part of the key of each widget that must start afresh with a new photo."""


def current_upload() -> Upload | None:
    return cast(Upload | None, st.session_state.get("upload"))


def open_upload(name: str, data: bytes) -> Upload:
    """Make this file the current photo. On a PhotoError the previous one stays."""
    upload = Upload(name, data, work.run("Opening the photo", load_photo, data))
    st.session_state["upload"] = upload
    return upload


def close_upload() -> None:
    st.session_state.pop("upload", None)


def visitor_results() -> Results:
    """The place for results that do not belong to the current photo."""
    return cast(Results, st.session_state.setdefault("results", Results()))

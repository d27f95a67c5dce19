"""What the server holds for one visitor. All of it lives in their session, and ends with it."""

import uuid
from collections import OrderedDict
from collections.abc import Callable, Hashable
from pathlib import PurePosixPath
from typing import Any, TypeVar, cast

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.batch.outputs import safe_stem
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.reporting.comparison import Comparison
from splicecore.synthesis.examples import Example
from ui import layers
from ui.session import work
from ui.session.held_photo import HeldPhoto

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
        st.empty()  # Where the progress was. Without it, all that follows would move and reload.
        self._kept.move_to_end(key)
        return cast(T, self._kept[key])


class SecondCopy(HeldPhoto):
    def __init__(self, name: str, data: bytes, is_thumbnail: bool = False) -> None:
        super().__init__(name, data, load_photo(data))
        self.is_thumbnail = is_thumbnail
        """Whether it came out of the current photo's own file."""


class Upload(HeldPhoto):
    """The visitor's current photo and everything that belongs to it."""

    def __init__(self, name: str, data: bytes, photo: Photo) -> None:
        super().__init__(name, data, photo)
        self.key = uuid.uuid4().hex
        """Part of the key of each widget that must start afresh with a new photo."""
        self.backdrop = layers.photo_layer(photo)
        """The photo as the browser gets it."""
        self.results = Results()
        self.example: Example | None = None
        """The example whose button opened this photo."""
        self.panels: tuple[Box, ...] | None = None
        """Where the visitor says that the photos lie; None has them located."""
        self.threshold: float | None = None
        """The setting on the Compare page; None is the default one."""
        self.references: list[HeldPhoto] = []
        self.box: Box | None = None
        self.box_map: ScoreMap | None = None
        """The map of `box`, once the Box page has made it."""
        self.other: SecondCopy | None = None
        """The copy that this photo is compared with."""
        self.comparison: Comparison | None = None
        """With `other`, once the Two copies page has made it."""
        self.notes_for_report: dict[str, str] = {}
        """What the visitor has typed for the report, by the label of its field."""
        self._kept: dict[str, Any] = {}

    def kept(self, key: str, make: Callable[[], T]) -> T:
        """A page's own work on this photo, made the first time. It goes when the photo does."""
        if key not in self._kept:
            self._kept[key] = make()
        return cast(T, self._kept[key])

    @property
    def area(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def stem(self) -> str:
        """What the names of this photo's downloads start with."""
        return safe_stem(PurePosixPath(self.name))

    def set_box(self, box: Box | None) -> None:
        self.box, self.box_map = box, None

    def set_other(self, other: SecondCopy | None) -> None:
        self.other, self.comparison = other, None


def store(key: str, value: object) -> None:
    """Put `value` in the session. Plain assignment would keep the old one until the next click."""
    st.session_state.pop(key, None)
    st.session_state[key] = value


def kept(key: str, make: Callable[[], T]) -> T:
    """The visitor's work under `key`, made the first time. Change it in place, or `keep` anew."""
    if key not in st.session_state:
        st.session_state[key] = make()
    return cast(T, st.session_state[key])


def keep(key: str, value: object) -> None:
    """Replace the visitor's work under `key`."""
    store(key, value)


def forget(key: str) -> None:
    st.session_state.pop(key, None)


def current_upload() -> Upload | None:
    return cast(Upload | None, st.session_state.get("upload"))


def open_upload(name: str, data: bytes) -> Upload:
    """Make this file the current photo. On a PhotoError the previous one stays."""
    upload = work.run("Opening the photo", lambda: Upload(name, data, load_photo(data)))
    store("upload", upload)
    return upload


def close_upload() -> None:
    st.session_state.pop("upload", None)


def visitor_results() -> Results:
    """The place for results that do not belong to the current photo."""
    return cast(Results, st.session_state.setdefault("results", Results()))

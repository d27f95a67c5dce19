"""What the server holds for one visitor. All of it lies on their desk, and goes with it."""

import uuid
from collections import OrderedDict
from collections.abc import Callable, Hashable
from pathlib import PurePosixPath
from typing import Any, NamedTuple, TypeVar, cast

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.batch.outputs import safe_stem
from splicecore.copies.comparison import Comparison
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.synthesis.examples import Example
from ui import layers
from ui.session import work
from ui.session.contents import Cache, find
from ui.session.held_photo import HeldPhoto
from ui.session.seating import current_seat

T = TypeVar("T")

MAX_RESULTS = 32


class Results(Cache):
    """The most recently used results of heavy work."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()

    def empty(self) -> None:
        self._kept = OrderedDict()  # not cleared, for a job may still be storing into it

    def get(self, key: Hashable, label: str, function: Callable[..., T], *args: Any) -> T:
        """The result kept under `key`; the first time, `function(*args)` through the queue."""
        results = self._kept

        # The worker stores the result, so a click or a reload meanwhile does not lose the work.
        def compute() -> T:
            if key not in results:
                results[key] = function(*args)
            if len(results) > MAX_RESULTS:
                results.popitem(last=False)
            return cast(T, results[key])

        if key not in results:
            return work.run(label, compute)
        st.empty()  # Where the progress was. Without it, all that follows would move and reload.
        results.move_to_end(key)
        return cast(T, results[key])


class Notes(NamedTuple):
    """What was typed about one photo. The tab gets a copy, wherever in the work it lies."""

    name: str
    fields: dict[str, str]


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
        self.is_from_list = False
        """Whether a row of the Triage list opened it."""
        self.panels: tuple[Box, ...] | None = None
        """Where the visitor says that the photos lie; None has them located."""
        self.references: list[HeldPhoto] = []
        self.box: Box | None = None
        self.other: SecondCopy | None = None
        """The copy that this photo is compared with."""
        self.comparison: Comparison | None = None
        """With `other`, once the Two copies page has made it."""
        self.notes_for_report: dict[str, str] = {}
        """What the visitor has typed for the report, by the label of its field."""
        self._kept: dict[str, Any] = {}

    def kept(self, key: str, make: Callable[[], T]) -> T:
        """A page's own work on this photo, made the first time. It goes when the photo does."""
        return _made_once(self._kept, key, make)

    @property
    def area(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def stem(self) -> str:
        """What the names of this photo's downloads start with."""
        return safe_stem(PurePosixPath(self.name))

    def set_box(self, box: Box | None) -> None:
        self.box = box

    def set_other(self, other: SecondCopy | None) -> None:
        self.other, self.comparison = other, None


def kept(key: str, make: Callable[[], T]) -> T:
    """The visitor's work under `key`, made the first time. Change it in place, or `keep` anew.

    It outlasts a reload. A value that is false, like an empty list, counts as no work yet.
    """
    return _made_once(current_seat().desk.work, key, make)


def keep(key: str, value: object) -> None:
    """Replace the visitor's work under `key`."""
    current_seat().desk.work[key] = value


def forget(key: str) -> None:
    current_seat().desk.work.pop(key, None)


def erase_everything() -> None:
    """All of this tab's work, and whatever its widgets remember of it."""
    seat = current_seat()
    seat.desk.work.clear()
    for key, value in st.session_state.to_dict().items():
        if value is not seat:
            del st.session_state[key]


def current_upload() -> Upload | None:
    return kept("upload", lambda: None)


def open_upload(name: str, data: bytes) -> Upload:
    """Make this file the current photo. On a PhotoError the previous one stays."""
    upload = work.run("Opening the photo", lambda: Upload(name, data, load_photo(data)))
    if previous := current_upload():
        _set_notes_aside(previous)
    if notes := notes_set_aside().pop(upload.sha256, None):
        upload.notes_for_report = notes.fields
    keep("upload", upload)
    return upload


def notes_set_aside() -> dict[str, Notes]:
    """The notes on photos that another one has replaced, by their file's hash."""
    return kept("notes_set_aside", dict)


def _set_notes_aside(upload: Upload) -> None:
    """Unless there are none, or a Triage list holds them."""
    fields = upload.notes_for_report
    if fields and not any(held.fields is fields for held in find(current_seat().desk.work, Notes)):
        notes_set_aside()[upload.sha256] = Notes(upload.name, fields)


def close_upload() -> None:
    if upload := current_upload():
        upload.notes_for_report.clear()  # which a Triage list may share
    forget("upload")


def visitor_results() -> Results:
    """The place for results that do not belong to the current photo."""
    return kept("results", Results)


def _made_once(values: dict[str, Any], key: str, make: Callable[[], T]) -> T:
    if key not in values:
        values[key] = make()
    return cast(T, values[key])

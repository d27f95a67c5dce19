"""Bounds the decoded photos of all visitors together.

A file is a few megabytes; its pixels and features are a hundred times that. Past the budget, the
photos used longest ago go back to being files, and are decoded again if they are needed.
"""

import threading
import time
import uuid
import weakref
from dataclasses import dataclass, field
from typing import Any, Self

from splicecore.imaging.photo import Photo
from splicecore.messages import Message, say
from splicecore.sources.source import Part
from ui.host.visitors import in_page_script
from ui.session import work

PIXEL_BUDGET = 250_000_000

NamedBytes = tuple[str, bytes]

_held: weakref.WeakSet["_Decoded"] = weakref.WeakSet()
_lock = threading.RLock()


class _Decoded:
    """The place for one photo's pixels and features."""

    def __init__(self, photo: Photo) -> None:
        self._pixels = photo.width * photo.height
        self.photo: Photo | None = None
        self.hold(photo)

    def hold(self, photo: Photo) -> None:
        with _lock:
            _held.discard(self)
            pixels = self._pixels
            for other in sorted(_held, key=lambda held: held._used, reverse=True):
                pixels += other._pixels
                if pixels > PIXEL_BUDGET:
                    other.empty()
            self.photo, self._used = photo, time.perf_counter()
            _held.add(self)

    def empty(self) -> None:
        with _lock:
            self.photo = None
            _held.discard(self)


@dataclass(frozen=True, eq=False)
class HeldPhoto:
    name: str
    data: bytes = field(repr=False)
    sha256: str
    width: int
    height: int
    notes: tuple[Message, ...]
    """What the loader has to say of the file."""
    time: float | None
    """In seconds, if it is a frame of the video in `data`."""
    _decoded: _Decoded

    @classmethod
    def of(cls, name: str, data: bytes, photo: Photo, **more: Any) -> Self:
        facts = photo.sha256, photo.width, photo.height, photo.notes, photo.time
        return cls(name, data, *facts, _Decoded(photo), **more)

    @property
    def key(self) -> str:
        """The same for the same file under the same name."""
        return uuid.uuid5(uuid.NAMESPACE_OID, f"{self.sha256}/{self.name!a}").hex

    @property
    def size(self) -> int:
        """Its bytes without the pixels, which have a budget of their own."""
        return len(self.data)

    def release(self) -> None:
        self._decoded.empty()

    @property
    def photo(self) -> Photo:
        photo, load = self._decoded.photo, Part(self.data, self.time).photo
        if photo is None and in_page_script():
            photo = work.run(say("app-opening-again"), load)
        elif photo is None:  # This is a job, so it has had its turn already.
            photo = load()
        self._decoded.hold(photo)
        return photo

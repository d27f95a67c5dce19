"""Bounds the decoded photos of all visitors together.

A file is a few megabytes; its pixels and features are a hundred times that. Past the budget, the
photos used longest ago go back to being files, and are decoded again if they are needed.
"""

import threading
import time
import weakref

from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from ui.host.visitors import in_page_script
from ui.session import work

PIXEL_BUDGET = 250_000_000

_held: weakref.WeakSet["HeldPhoto"] = weakref.WeakSet()
_lock = threading.Lock()


class HeldPhoto:
    def __init__(self, name: str, data: bytes, photo: Photo) -> None:
        self.name, self.data = name, data
        self.width, self.height, self.notes = photo.width, photo.height, photo.notes
        self.sha256 = photo.sha256
        self._photo: Photo | None = None
        self._hold(photo)

    @property
    def photo(self) -> Photo:
        photo = self._photo
        if photo is None and in_page_script():
            photo = work.run("Opening the photo again", load_photo, self.data)
        elif photo is None:  # This is a job, so it has had its turn already.
            photo = load_photo(self.data)
        self._hold(photo)
        return photo

    def _hold(self, photo: Photo) -> None:
        with _lock:
            _held.discard(self)
            pixels = self.width * self.height
            for other in sorted(_held, key=lambda held: held._used, reverse=True):
                pixels += other.width * other.height
                if pixels > PIXEL_BUDGET:
                    other._photo = None
                    _held.remove(other)
            self._photo, self._used = photo, time.perf_counter()
            _held.add(self)

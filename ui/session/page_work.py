"""What a desk needs to know of the work that a page keeps on it."""

from collections.abc import Iterable
from typing import Protocol


class Held(Protocol):
    @property
    def size(self) -> int: ...

    def release(self) -> None: ...


class PageWork:
    """A subclass must be made without arguments, and be defined outside the page's own script."""

    @property
    def photos(self) -> Iterable[Held | None]:
        """Each `HeldPhoto` in it."""
        return ()

    @property
    def bulk(self) -> int:
        """The bytes of whatever else is large in it, and stays after `release`."""
        return 0

    @property
    def size(self) -> int:
        return self.bulk + sum(photo.size for photo in self.photos if photo)

    def release(self) -> None:
        """Let go of what can be computed again."""
        for photo in filter(None, self.photos):
            photo.release()

    def __bool__(self) -> bool:
        """Whether it is worth keeping for a visitor who has left."""
        return self.size > 0

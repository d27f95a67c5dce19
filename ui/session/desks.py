"""Every visitor's work, which outlives their connection, within bounds on time, count and bytes.

A desk is one browser tab's work. A visitor is one Streamlit session: a tab is a new visitor after
each reload or long gap, and gets its desk back by showing the desk's secret.

The secret has 256 bits, travels only inside the WebSocket, and is in no address or cookie. Decoded
pixels and results do not count as work: they are freed when the visitor leaves, and computed again
on demand.
"""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from splicecore.cases.additions import Store, new_store
from ui.session.page_work import PageWork

KEPT_MINUTES = 30
MAX_ABSENT = 200
MAX_BYTES = 2_000_000_000


@dataclass(eq=False)
class Desk:
    visitor: str | None
    """Who is at it; None while it waits for its tab to come back."""
    secret: str = field(default_factory=secrets.token_urlsafe, repr=False)
    additions: Store = field(default_factory=new_store, repr=False)
    work: dict[tuple[type[PageWork], str | None], PageWork] = field(
        default_factory=dict, repr=False
    )
    """By its kind, and the key of the open photo that it belongs to."""
    size: int = 0
    """Its bytes when it was last weighed."""
    left_at: float = 0.0

    @property
    def has_work(self) -> bool:
        return any(self.work.copy().values()) or any(self.additions.copy().values())

    def weigh(self) -> None:
        texts = (text for added in self.additions.copy().values() for text in added.texts.values())
        self.size = sum(work.size for work in self.work.copy().values()) + sum(map(len, texts))

    def erase(self) -> None:
        self.additions.clear()
        self.work.clear()


class Desks:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._present: dict[str, Desk] = {}
        self._absent: list[Desk] = []
        """In the order in which they were left."""
        self._lock = threading.RLock()

    def open(self, visitor: str) -> Desk:
        """An empty desk, under a new secret."""
        with self._lock:
            desk = self._present[visitor] = Desk(visitor)
            return desk

    def find(self, secret: str) -> Desk | None:
        with self._lock:
            desks = {desk.secret: desk for desk in (*self._present.values(), *self._absent)}
            return desks.get(secret)

    def take(self, secret: str, visitor: str) -> Desk | None:
        """Seat the visitor at this desk, in place of their own and of whoever was at it."""
        with self._lock:
            if desk := self.find(secret):
                if desk.visitor is None:
                    self._absent.remove(desk)
                else:
                    del self._present[desk.visitor]
                desk.visitor, self._present[visitor] = visitor, desk
            return desk

    def leave(self, visitor: str) -> None:
        """The visitor has gone. Their files and notes stay; what can be computed again goes."""
        with self._lock:
            if desk := self._present.pop(visitor, None):
                desk.visitor, desk.left_at = None, self._clock()
                for work in desk.work.copy().values():
                    work.release()
                if desk.has_work:
                    self._absent.append(desk)
                    self.reweigh(desk)

    def reweigh(self, desk: Desk) -> None:
        desk.weigh()
        self.tidy()

    def has_room(self, size: int) -> bool:
        """Whether this many more bytes fit, if need be in place of absent visitors' work."""
        with self._lock:
            return sum(desk.size for desk in self._present.values()) + size <= MAX_BYTES

    def tidy(self) -> bool:
        """Erase the absent visitors' work that is past a bound. Whether there was any."""
        with self._lock:
            earliest = self._clock() - 60 * KEPT_MINUTES
            staying = [desk for desk in self._absent[-MAX_ABSENT:] if desk.left_at >= earliest]
            # The largest goes first, so that as few people as possible lose anything.
            while staying and not self.has_room(sum(desk.size for desk in staying)):
                staying.remove(max(staying, key=lambda desk: desk.size))
            erased = set(self._absent).difference(staying)
            for desk in erased:
                desk.erase()
            self._absent = staying
            return bool(erased)


DESKS = Desks()

"""The one queue through which every visitor's heavy work goes."""

import html
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

import streamlit as st

from ui.host.visitors import visitor_id

T = TypeVar("T")

# One job already spreads over all cores. A second keeps a huge photo from holding up the room.
WORKERS = 2
MAX_WAITING = 60
_POLL_SECONDS = 0.25


class QueueFullError(Exception):
    """More visitors are waiting than the server takes."""


class WorkQueue:
    """First come, first served, with at most one job per visitor."""

    def __init__(self, workers: int, max_waiting: int) -> None:
        self._pool = ThreadPoolExecutor(workers, "work")
        self._capacity = workers + max_waiting
        self._jobs: dict[str, Future[Any]] = {}
        self._lock = threading.RLock()

    def submit(self, visitor: str, job: Callable[[], T]) -> Future[T] | None:
        """Queue `job`, or answer None while this visitor's previous job is unfinished."""
        with self._lock:
            if visitor in self._jobs:
                return None
            if len(self._jobs) >= self._capacity:
                raise QueueFullError("The server is full. Try again in a minute.")
            future = self._jobs[visitor] = self._pool.submit(job)
            future.add_done_callback(lambda _: self._remove(visitor))
            return future

    def place(self, visitor: str) -> int:
        """The visitor's place among those who wait, from 1; 0 if they are not waiting."""
        with self._lock:
            waiting = [
                owner for owner, job in self._jobs.items() if not (job.running() or job.done())
            ]
        return waiting.index(visitor) + 1 if visitor in waiting else 0

    def _remove(self, visitor: str) -> None:
        with self._lock:
            del self._jobs[visitor]


QUEUE = WorkQueue(WORKERS, MAX_WAITING)


def run(label: str, function: Callable[..., T], *args: Any) -> T:
    """`function(*args)` in its turn, while the page shows `label` or the place in the queue.

    `function` runs on another thread and must not call Streamlit.
    A job that has not started is dropped when the visitor leaves or clicks on something else.
    """
    visitor, status, start = visitor_id(), st.empty(), time.monotonic()

    def show_progress() -> None:
        # Drawing is also where Streamlit stops a script that has been superseded.
        text = f"{html.escape(label)}… {time.monotonic() - start:.0f} s"
        if place := QUEUE.place(visitor):
            text = f"Waiting for your turn: you are number {place} in the queue."
        status.html(f'<div class="progress" role="status">{text}</div>')

    try:
        while (job := QUEUE.submit(visitor, lambda: function(*args))) is None:
            time.sleep(_POLL_SECONDS / 5)
            show_progress()
    except QueueFullError as error:
        status.warning(str(error))
        st.button("Try again")
        st.stop()
    try:
        while not wait([job], _POLL_SECONDS).done:
            show_progress()
    finally:
        job.cancel()
    status.empty()
    return job.result()


def on_click(function: Callable[..., T], *args: Any) -> Callable[[], T]:
    """The `data` of a download button: `function(*args)`, queued only when it is clicked."""
    visitor = visitor_id()

    def make() -> T:
        while (job := QUEUE.submit(visitor, lambda: function(*args))) is None:
            time.sleep(_POLL_SECONDS)
        return job.result()

    return make

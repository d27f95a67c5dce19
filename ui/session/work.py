"""The one queue through which every visitor's heavy work goes."""

import html
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

import streamlit as st

from splicecore.messages import current_language, say, speaking
from ui.session.seating import current_seat

T = TypeVar("T")

# One job already spreads over all cores. A second keeps a huge photo from holding up the room.
WORKERS = 2
MAX_WAITING = 60
_POLL_SECONDS = 0.25


class WorkQueue:
    """First come, first served, with at most one job per visitor."""

    def __init__(self, workers: int, max_waiting: int) -> None:
        self._pool = ThreadPoolExecutor(workers, "work")
        self._capacity = workers + max_waiting
        self._jobs: dict[str, Future[Any]] = {}
        self._lock = threading.RLock()

    @property
    def is_full(self) -> bool:
        return len(self._jobs) >= self._capacity

    def submit(self, visitor: str, job: Callable[[], T]) -> Future[T] | None:
        """Queue `job`, or answer None while the queue is full or has a job of this visitor."""
        with self._lock:
            if visitor in self._jobs or self.is_full:
                return None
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
    task = _in_own_language(function, *args)
    visitor, status, start = _owner(), st.empty(), time.monotonic()

    def show_progress(is_shut_out: bool = False) -> None:
        # Drawing is also where Streamlit stops a script that has been superseded.
        text = say("app-progress", job=label, seconds=round(time.monotonic() - start))
        if place := QUEUE.place(visitor):
            text = say("app-queue-place", place=place)
        elif is_shut_out:
            text = say("app-queue-full")
        status.html(f'<div class="progress" role="status">{html.escape(text)}</div>')

    while (job := QUEUE.submit(visitor, task)) is None:
        time.sleep(_POLL_SECONDS if QUEUE.is_full else _POLL_SECONDS / 5)
        show_progress(QUEUE.is_full)
    try:
        while not wait([job], _POLL_SECONDS).done:
            show_progress()
    finally:
        job.cancel()
    status.empty()
    return job.result()


def on_click(function: Callable[..., T], *args: Any) -> Callable[[], T]:
    """The `data` of a download button: `function(*args)`, queued only when it is clicked."""
    visitor, task = _owner(), _in_own_language(function, *args)

    def make() -> T:
        while (job := QUEUE.submit(visitor, task)) is None:
            time.sleep(_POLL_SECONDS)
        return job.result()

    return make


def _in_own_language(function: Callable[..., T], *args: Any) -> Callable[[], T]:
    language = current_language()

    def task() -> T:
        with speaking(language):
            return function(*args)

    return task


def _owner() -> str:
    """The same after a reload, so that the page waits for its running job and starts no second."""
    return current_seat().desk.secret

"""Worker processes that start quietly, and that end when the command ends, however it does."""

import functools
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import TypeVar

from splicecore.cli.tuning import TUNING
from splicecore.messages import Message

Item = TypeVar("Item")
Result = TypeVar("Result")

# Nothing is ever sent. The system closes this process's end when it dies, which the workers see.
_lifeline = functools.cache(lambda: multiprocessing.Pipe(duplex=False))


class WorkerLostError(Exception):
    """The system ended a worker process."""


def in_workers(
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int | None
) -> Generator[Result, None, None]:
    """`function` of each item, in order. With one job or one item, it runs in this process."""
    if 1 in (jobs, len(items)):
        yield from map(function, items)
        return
    import joblib  # One photo need not wait for it.

    workers = min(jobs or joblib.cpu_count(), len(items))
    os.environ.update(TUNING | os.environ)
    # joblib shares the cores out for BLAS and Numba, but does not know OpenCV.
    os.environ["OPENCV_FOR_THREADS_NUM"] = str(max(joblib.cpu_count() // workers, 1))
    start = {"initializer": _follow_command, "initargs": (_lifeline()[0],)}
    parallel = joblib.Parallel(workers, return_as="generator", batch_size=1, **start)
    with warnings.catch_warnings(), ExitStack() as stack:
        # It would warn of unused results after an interruption, and whenever it renews a worker.
        warnings.filterwarnings("ignore", module="joblib")
        try:
            with _interruptions_put_off():
                results = parallel(map(joblib.delayed(function), items))
                stack.callback(_stop, results)
            for result in results:  # noqa: UP028 - `yield from` would close them before `_stop`
                yield result
        except BrokenExecutor as error:
            raise WorkerLostError(Message("command-worker-lost")) from error


def _stop(results: Generator[object, None, None]) -> None:
    """Ends the workers. If an item was just on its way, joblib's own thread then trips over it."""
    report = threading.excepthook
    threading.excepthook = lambda failure: failure.exc_type is KeyError or report(failure)
    try:
        results.close()
    finally:
        threading.excepthook = report


@contextmanager
def _interruptions_put_off() -> Iterator[None]:
    """Workers that start in here never see Ctrl+C, and this process sees it only afterwards."""
    received: list[int] = []
    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM):
            previous = signal.signal(number, lambda number, _: received.append(number))
            stack.callback(signal.signal, number, previous)
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # starting it later would lift the mask
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if received:
        signal.raise_signal(received[0])


def _follow_command(lifeline: Connection) -> None:
    """Runs first in each worker, which leaves Ctrl+C to the command and does not outlive it."""

    def end_with_it() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()

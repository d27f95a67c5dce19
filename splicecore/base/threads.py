"""The threads that share out the work on one photo.

Numba's own `parallel=True` aborts the process when two visitors call it at once on its fallback
threading layer. Kernels therefore release the interpreter lock and run on a plain thread pool.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from itertools import pairwise
from typing import TypeVar, cast

import numba
from threadpoolctl import ThreadpoolController

T = TypeVar("T")
U = TypeVar("U")
Item = TypeVar("Item")

_blas_owner = threading.Lock()
_thread_pools = cache(ThreadpoolController)


def usable_cores() -> int:
    """The cores that this process may run on, or its share of them in a joblib worker."""
    return int(getattr(numba.config, "NUMBA_NUM_THREADS"))  # noqa: B009


def in_strips(function: Callable[[int, int], object], count: int) -> None:
    """Call `function(start, stop)` on strips that together cover `range(count)`, one per core."""
    strips = max(min(usable_cores(), count), 1)
    edges = [count * strip // strips for strip in range(strips + 1)]
    side_by_side(*(partial(function, *strip) for strip in pairwise(edges)))


def shared_out(function: Callable[[Item], T], items: Sequence[Item]) -> list[T]:
    """`function` of each item, in order, with no more at a time than there are cores."""
    if usable_cores() == 1 or len(items) <= 1:
        return [function(item) for item in items]
    with _one_blas_thread(), ThreadPoolExecutor(usable_cores()) as pool:
        return list(pool.map(function, items))


def side_by_side(*jobs: Callable[[], T]) -> list[T]:
    """The jobs' results, in order. Given several cores, each job runs on a thread of its own."""
    if usable_cores() == 1 or len(jobs) <= 1:
        return [job() for job in jobs]
    with _one_blas_thread(), ThreadPoolExecutor(len(jobs) - 1) as pool:
        others = [pool.submit(job) for job in jobs[1:]]
        return [jobs[0](), *(other.result() for other in others)]


def both(first: Callable[[], T], second: Callable[[], U]) -> tuple[T, U]:
    """`side_by_side` for two jobs whose results differ in kind."""
    return cast(tuple[T, U], tuple(side_by_side(first, second)))


@contextmanager
def _one_blas_thread() -> Iterator[None]:
    """BLAS threads would fight the jobs for the cores.

    The limit is process-wide, and only the thread that set it can lift it, so one caller owns it.
    """
    if not _blas_owner.acquire(blocking=False):
        yield
        return
    try:
        with _thread_pools().limit(limits=1, user_api="blas"):
            yield
    finally:
        _blas_owner.release()

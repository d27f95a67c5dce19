"""Compiled kernels and the threads that run them.

Numba's own `parallel=True` aborts the process when two visitors call it at once on its fallback
threading layer. Kernels therefore release the interpreter lock and run on a plain thread pool.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile `function` on first use, and keep the machine code for later runs if possible."""
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # With no writable cache folder, each process compiles anew.
        compiled.enable_caching()
    return cast(F, compiled)


def usable_cores() -> int:
    """The cores that this process may run on, or its share of them in a joblib worker."""
    return int(getattr(numba.config, "NUMBA_NUM_THREADS"))  # noqa: B009


def in_bands(function: Callable[[int, int], object], count: int) -> None:
    """Call `function(start, stop)` on bands that together cover `range(count)`, one per core."""
    bands = min(usable_cores(), count)
    if bands <= 1:
        function(0, count)
        return
    edges = [count * band // bands for band in range(bands + 1)]
    with ThreadPoolExecutor(bands) as pool:
        list(pool.map(lambda band: function(*band), pairwise(edges)))

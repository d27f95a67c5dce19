"""Loops that Numba compiles, once for all later runs."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys

F = TypeVar("F", bound=Callable[..., Any])


class _QuickCache(FunctionCache):
    """Numba's own loads the whole compiler first, which takes as long as checking a web photo.

    This is the only use of Numba's private names, and the reason for its upper bound.
    """

    def load_overload(self, signature: object, context: object) -> object:
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def kernel(function: F) -> F:
    """Compile `function` on first use, and keep the machine code for later runs if possible."""
    compiled: Any = numba.njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # With no writable cache folder, each process compiles anew.
        compiled._cache = _QuickCache(function)
    return cast(F, compiled)

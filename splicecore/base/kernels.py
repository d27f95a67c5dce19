"""Loops that Numba compiles, once for all later runs."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

_compiled = partial(numba.njit, nogil=True, error_model="numpy")


def kernel(function: F) -> F:
    """Compile `function` on first use, and keep the machine code for later runs if possible."""
    try:
        return cast(F, _compiled(function, cache=True))
    except RuntimeError:  # With no writable cache folder, each process compiles anew.
        return cast(F, _compiled(function))

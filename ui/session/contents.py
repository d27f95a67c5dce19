"""Looks through a visitor's work, whatever shape the pages gave it, to weigh, slim or search it."""

import gc
import io
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import TypeVar

import numpy as np

T = TypeVar("T")


class Cache(ABC):
    """Holds only what can be computed again, and has a bound of its own."""

    @abstractmethod
    def empty(self) -> None: ...


def weigh(work: object) -> int:
    """The bytes that `work` holds outside its caches."""
    return sum(map(sys.getsizeof, _contents(work)))


def empty_caches(work: object) -> None:
    for cache in find(work, Cache):  # type: ignore[type-abstract]
        cache.empty()


def find(work: object, kind: type[T]) -> list[T]:
    return [thing for thing in _contents(work) if isinstance(thing, kind)]


def _contents(work: object) -> Iterator[object]:
    """Everything that `work` leads to, once each."""
    seen: dict[int, object] = {}
    waiting = [work]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen:
            seen[id(thing)] = thing
            yield thing
            waiting += _parts(thing)


def _parts(thing: object) -> list[object]:
    match thing:
        case Cache() | type() | ModuleType():
            return []
        case FunctionType():  # Its globals are the program's.
            return [thing.__closure__, thing.__defaults__]
        case np.ndarray():
            return [thing.base]
        case io.BytesIO() if not thing.closed:  # It shares the bytes that it was made from.
            return [thing.getvalue()]
        case _:
            return gc.get_referents(thing)

"""Sorts pictures into groups of copies as they arrive, without comparing every pair."""

from typing import Generic, TypeVar

from splicecore.copies.index import KeypointIndex
from splicecore.copies.sketch import Sketch, show_one_picture

Name = TypeVar("Name")

REMEMBERED = 10_000
_MOST_TRIED = 4


class Grouping(Generic[Name]):
    """Remembers the latest `capacity` pictures, and the first copy of each."""

    def __init__(self, capacity: int = REMEMBERED) -> None:
        self._capacity, self._count = capacity, 0
        self._index = KeypointIndex(capacity)
        self._held: dict[int, tuple[Sketch, Name]] = {}
        self._firsts_by_hash: dict[str, Name] = {}

    def add(self, name: Name, sketch: Sketch) -> Name | None:
        """The first earlier picture of which this one is a copy, if there is one."""
        if sketch.sha256 in self._firsts_by_hash:
            return self._firsts_by_hash[sketch.sha256]
        descriptors = sketch.keypoints.descriptors
        likely = (self._held[place] for place in self._index.likely(descriptors)[:_MOST_TRIED])
        first = next((first for held, first in likely if show_one_picture(held, sketch)), None)
        place = self._count % self._capacity
        self._count += 1
        self._index.put(place, descriptors)
        self._firsts_by_hash[sketch.sha256] = name if first is None else first
        self._held[place] = sketch, self._firsts_by_hash[sketch.sha256]
        return first

"""Which copy of a picture is the one to work from."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

Name = TypeVar("Name")


class Worth(NamedTuple):
    """It compares only with that of another copy of the same picture."""

    pixels: int
    """The photo's, without any page round it."""
    history: tuple[bool, int, bool, bool]
    """Higher is better: whether the photo fills its file, the quality of its worst save, whether
    that was its last, and whether the file is lossy, as a camera's own is."""
    detail: float
    """How much fine detail it holds, less for what it has been through. Enlarging adds none."""


def best_first(copies: Mapping[Name, Worth]) -> list[Name]:
    """Copies of one size go by their history, since a save's own noise can pass for detail.

    Each size ranks by the detail of its best copy. Equal copies keep their order.
    """
    sizes: dict[int, list[Name]] = {}
    for name in sorted(copies, key=lambda name: copies[name].history, reverse=True):
        sizes.setdefault(copies[name].pixels, []).append(name)
    ranked = sorted(sizes.values(), key=lambda names: copies[names[0]].detail, reverse=True)
    return [name for names in ranked for name in names]

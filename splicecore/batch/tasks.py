"""What is asked of each file in a batch, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from splicecore.batch.rows import Row
from splicecore.cases.contents import Contents
from splicecore.messages import Message
from splicecore.sources.names import part_name

if TYPE_CHECKING:
    from splicecore.base.geometry import Box
    from splicecore.copies.sketch import Sketch

Method = Literal["check", "gu", "gg", "box"]
Product = Literal["report", "map", "mask", "thumbnail"]


@dataclass(frozen=True)
class Task:
    method: Method = "check"
    box: tuple[int, int, int, int] | None = None
    products: frozenset[Product] = frozenset()
    report: Contents = field(default_factory=Contents)
    panels: "Sequence[Box] | None" = None
    with_places: bool = True
    """Whether the notes give each panel's box, which only a program can use."""


@dataclass
class FileResult:
    row: Row
    products: dict[Product, bytes] = field(default_factory=dict, repr=False)
    """The contents of each file that could be made."""
    blind_spots: tuple[Message, ...] = ()
    """What a person should be told of the answer once for a whole list."""
    strength: float = 0.0
    """Of the evidence for the answer: see `Case.strength`."""
    sketch: "Sketch | None" = None
    """What its copies are recognised by; None if the file could not be opened."""
    label: Message | None = None
    """`row.part` in words."""
    has_no_photos: bool = False
    """Whether the row's error is only that the file holds nothing to check."""

    @property
    def name(self) -> str:
        """For a person to read."""
        return part_name(self.row.file, self.label)

    def update(self, **fields: Any) -> None:
        self.row = replace(self.row, **fields)

    def note(self, *notes: Message) -> None:
        self.update(notes=tuple(dict.fromkeys((*self.row.notes, *notes))))

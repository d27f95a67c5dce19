"""What is asked of each file in a batch, and what comes back."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from splicecore.batch.rows import Row

if TYPE_CHECKING:
    from splicecore.copies.sketch import Sketch

Method = Literal["check", "gu", "gg", "box"]
Product = Literal["report", "map", "mask", "thumbnail"]


@dataclass(frozen=True)
class Task:
    method: Method = "check"
    box: tuple[int, int, int, int] | None = None
    products: frozenset[Product] = frozenset()
    with_location: bool = False
    """Whether a report may state where the photo was taken."""
    with_thumbnails: bool = False
    """Whether a report may show the file's thumbnails, which can hold what was cropped out."""
    with_appendix: bool = False
    """Whether a report also shows every method, which takes longer."""


@dataclass
class FileResult:
    row: Row
    products: dict[Product, bytes] = field(default_factory=dict, repr=False)
    """The contents of each file that could be made."""
    statement: str = ""
    """What the file says of how it was made, in words. It is also the row's first note."""
    remarks: tuple[str, ...] = ()
    """What a person should be told beside that, and a program reads from the row's fields."""
    sketch: "Sketch | None" = None
    """What its copies are recognised by; None if the file could not be opened."""

    def update(self, **fields: Any) -> None:
        self.row = replace(self.row, **fields)

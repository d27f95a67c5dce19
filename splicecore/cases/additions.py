"""What the user adds to a picture. Pages, tables and reports all read it from one store."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from splicecore.base.geometry import Box

TextField = Literal["claim", "source", "notes"]
TEXT_FIELDS: tuple[TextField, ...] = get_args(TextField)
MAX_LETTERS = 10_000
"""In each text."""


@dataclass
class Additions:
    """All that the user has said of one file. It is false while that is nothing."""

    name: str = ""
    """What the file was called when it was last opened."""
    claim: str = ""
    """What the picture is said to show, and who says so."""
    source: str = ""
    """The address where it was found."""
    notes: str = ""
    panels: tuple[Box, ...] | None = None
    """The corrected crop: where the photos lie in the picture. None has them located."""
    box: Box | None = None
    """The area that the user doubts."""

    def __bool__(self) -> bool:
        return self != Additions(self.name)

    @property
    def texts(self) -> dict[TextField, str]:
        """Those that are not blank."""
        return {field: text for field in TEXT_FIELDS if (text := getattr(self, field)).strip()}

    def write(self, field: TextField, text: str) -> None:
        setattr(self, field, text if text.strip() else "")


Store: TypeAlias = defaultdict[str, Additions]
"""By the SHA-256 of the file, so that they follow it under any name and from any list."""


def new_store() -> Store:
    return defaultdict(Additions)

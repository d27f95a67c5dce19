"""What the user adds to a picture. Pages, tables and reports all read it from one store.

A saved case holds these classes field by field, so a change here needs a migration in saving.py.
"""

import hashlib
import json
from collections import defaultdict
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from typing import Literal, TypeAlias, get_args

from splicecore.base.geometry import Box

TextField = Literal["claim", "source", "notes", "conclusion"]
TEXT_FIELDS: tuple[TextField, ...] = get_args(TextField)
Outcome = Literal["edited", "ai", "miscaptioned", "supported", "unresolved"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
MAX_LETTERS = 10_000
"""In each text."""
MAX_MARKS = 26


@dataclass(frozen=True)
class Dismissal:
    """A mark of the software's that the user does not accept. It outlasts the mark itself."""

    kind: str
    """Of the evidence."""
    box: Box | None
    """Of the region; None if the evidence concerns the whole picture."""
    reason: str


@dataclass(frozen=True)
class OwnMark:
    box: Box
    remark: str


@dataclass(frozen=True)
class Signature:
    """A typed name. It proves nobody's identity."""

    name: str
    time: datetime
    digest: str
    """Of what was signed."""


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
    conclusion: str = ""
    """In the user's own words."""
    outcome: Outcome | None = None
    """The conclusion that the user chose."""
    dismissals: tuple[Dismissal, ...] = ()
    marks: tuple[OwnMark, ...] = ()
    signature: Signature | None = None
    is_done: bool = False
    """Whether it is ticked off in Triage."""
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

    @property
    def is_concluded(self) -> bool:
        return bool(self.outcome or self.conclusion)

    def dismissal_of(self, kind: str, box: Box | None) -> Dismissal | None:
        return next((d for d in self.dismissals if (d.kind, d.box) == (kind, box)), None)

    def sign(self, name: str) -> None:
        self.signature = Signature(name, datetime.now(UTC), self._digest())

    @property
    def signed(self) -> Signature | None:
        """The signature, unless what it stands under has been changed since."""
        is_current = self.signature and self.signature.digest == self._digest()
        return self.signature if is_current else None

    def _digest(self) -> str:
        marks = [*map(astuple, self.dismissals), *map(astuple, self.marks)]
        signed = json.dumps([self.claim, self.outcome, self.conclusion, marks])
        return hashlib.sha256(signed.encode()).hexdigest()


Store: TypeAlias = defaultdict[str, Additions]
"""By the SHA-256 of the file, so that they follow it under any name and from any list."""


def new_store() -> Store:
    return defaultdict(Additions)

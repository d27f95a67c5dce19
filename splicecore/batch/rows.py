"""One photo's result as a row of a table, and that row as JSON or CSV."""

import csv
import dataclasses
import io
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from splicecore.base.printable import printable

if TYPE_CHECKING:  # the command line's own process writes rows without loading any detector
    from splicecore.checking.finding import Verdict
    from splicecore.provenance.statements import Declared
    from splicecore.provenance.validation import Status

FORMAT_VERSION = 1

_FORMULA = re.compile("\\s*[-=+@\uff0d\uff1d\uff0b\uff20]")  # Excel takes full-width signs too
_RANKS = {"inconsistent": 0, "nothing_found": 1, "cannot_assess": 2, None: 3}


@dataclass(frozen=True)
class RowRegion:
    number: int
    left: int
    top: int
    width: int
    height: int
    share: float
    peak: float
    cues: tuple[str, ...]
    kind: str = "pasted"
    source: dict[str, int] | None = None
    """For a clone, the left, top, width and height of a twin."""


@dataclass(frozen=True)
class Row:
    """The fields are the JSON keys and the CSV columns: see docs/command-line.md."""

    file: str
    verdict: "Verdict | None" = None
    score: float | None = None
    reason: str | None = None
    error: str | None = None
    regions: tuple[RowRegion, ...] = ()
    method: str = "check"
    threshold: float | None = None
    band: str | None = None
    width: int | None = None
    height: int | None = None
    sha256: str | None = None
    notes: tuple[str, ...] = ()
    report: str | None = None
    map: str | None = None
    mask: str | None = None
    format_version: int = FORMAT_VERSION
    declared: "Declared | None" = None
    credentials: "Status | None" = None
    """None if the file is in no format that is read."""
    copy_of: str | None = None
    """The first earlier file of the run that shows the same picture."""

    @property
    def rank(self) -> tuple[bool, int, float]:
        """Sorts the most suspect first, then files that cannot be assessed, then errors.

        A file that declares itself generated, edited with AI or a composite goes before them all:
        its own word is surer than any score.
        """
        return self.declared is None, _RANKS[self.verdict], -(self.score or 0)


# The byte order mark is what makes Excel read the file as UTF-8.
CSV_HEADER = f"{','.join(field.name for field in dataclasses.fields(Row))}\r\n".encode("utf-8-sig")


def json_line(row: Row) -> str:
    return json.dumps(dataclasses.asdict(row))


def csv_line(row: Row) -> bytes:
    """The row's cells, of which a spreadsheet runs none as a formula."""
    boxes = " ".join(f"[{r.left},{r.top},{r.width},{r.height}]" for r in row.regions)
    cells = (vars(row) | {"regions": boxes, "notes": " ".join(row.notes)}).values()
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_inert, cells))
    return line.getvalue().encode()


def csv_table(rows: Iterable[Row]) -> bytes:
    return CSV_HEADER + b"".join(map(csv_line, rows))


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if _FORMULA.match(text) else text

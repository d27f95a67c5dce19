"""One photo's result as a row of a table, and that row as JSON or CSV."""

import csv
import dataclasses
import io
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from splicecore.base.printable import printable
from splicecore.cases.answers import Answer
from splicecore.messages import Message

if TYPE_CHECKING:  # the command line's own process writes rows without loading any detector
    from splicecore.checking.finding import Verdict
    from splicecore.provenance.statements import Declared
    from splicecore.provenance.validation import Status

FORMAT_VERSION = 1

_FORMULA = re.compile("\\s*[-=+@\uff0d\uff1d\uff0b\uff20]")  # Excel takes full-width signs too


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
    reason: tuple[Message | str, ...] = ()
    error: Message | None = None
    regions: tuple[RowRegion, ...] = ()
    method: str = "check"
    threshold: float | None = None
    band: str | None = None
    width: int | None = None
    height: int | None = None
    sha256: str | None = None
    notes: tuple[Message, ...] = ()
    report: str | None = None
    map: str | None = None
    mask: str | None = None
    format_version: int = FORMAT_VERSION
    declared: "Declared | None" = None
    credentials: "Status | None" = None
    """None if the file is in no format that is read."""
    copy_of: str | None = None
    """The first earlier file of the run that shows the same picture."""
    answer: Answer | None = None
    evidence: tuple[str, ...] = ()
    part: str | None = None
    """Where the picture lies in a video or a document: see `Part.code`."""
    best_copy: str | None = None


COLUMNS = [field.name for field in dataclasses.fields(Row)]


def worded(row: Row) -> dict[str, Any]:
    """The fields as JSON holds them."""
    return vars(row) | {
        "reason": " ".join(map(str, row.reason)) or None,
        "error": row.error and str(row.error),
        "regions": list(map(vars, row.regions)),
        "notes": list(map(str, row.notes)),
    }


def json_line(row: Row) -> str:
    return json.dumps(worded(row))


def csv_header(*further: str) -> bytes:
    """The byte order mark is what makes Excel read the file as UTF-8."""
    return f"{','.join([*COLUMNS, *further])}\r\n".encode("utf-8-sig")


def csv_line(row: Row, further: Iterable[str] = ()) -> bytes:
    """The row's cells, of which a spreadsheet runs none as a formula."""
    cells = worded(row)
    cells["regions"] = [f"[{r.left},{r.top},{r.width},{r.height}]" for r in row.regions]
    cells |= {name: " ".join(cells[name]) for name in ("regions", "notes", "evidence")}
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(
        map(_inert, [*cells.values(), *further])
    )
    return line.getvalue().encode()


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if _FORMULA.match(text) else text

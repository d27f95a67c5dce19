"""A Triage list as lines. The screen and the downloaded table both show exactly these."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from splicecore.batch.rows import Row, csv_header, csv_line
from splicecore.batch.triage import Entry, Triage
from splicecore.cases.additions import Additions
from splicecore.messages import Message

ORDERS: dict[str, Callable[[Row], Any]] = {
    "suspicion": lambda row: 0,
    "name": lambda row: _as_people_sort(row.file.rpartition("/")[2]),
    "folder": lambda row: list(map(_as_people_sort, row.file.split("/"))),
    "unchecked": lambda row: row.answer is not None,
}
"""Ties stay as they are ranked, with the copies of one picture together."""


@dataclass(frozen=True)
class Line:
    entry: Entry
    row: Row
    copy: Message | None = None
    """How it stands to the other copies of its picture."""
    best: Entry | None = None
    """The best of those, unless that is this one."""
    differs: bool = False
    own_notes: str = ""
    """What the user has typed about it."""


def lines_of(files: Triage, order: str, additions: Mapping[str, Additions]) -> list[Line]:
    """The files that have been checked or refused."""
    lines, pictures = [], 0
    for group in files.groups():
        pictures += len(group) > 1
        for entry in group:
            line = _line(entry, additions)
            lines.append(_among_copies(line, group, pictures, files) if len(group) > 1 else line)
    return sorted(lines, key=lambda line: ORDERS[order](line.row))


def csv_table(lines: Iterable[Line], files: Triage) -> bytes:
    """The lines, and after them a row for whatever is unfinished, so that none looks complete."""
    unfinished = [Row(entry.name, error=Message("triage-waiting")) for entry in files.waiting()]
    if files.unlisted:
        unfinished.append(Row("", error=Message("triage-unlisted", count=files.unlisted)))
    return b"".join(
        [
            csv_header("copies", "your_notes"),
            *(csv_line(line.row, [str(line.copy or ""), line.own_notes]) for line in lines),
            *(csv_line(row, ["", ""]) for row in unfinished),
        ]
    )


def _line(entry: Entry, additions: Mapping[str, Additions]) -> Line:
    """With the files' present names, which may have changed since they were checked."""
    assert entry.row is not None
    notes = (*entry.row.notes, *([entry.note] if entry.note else []))
    copy_of = entry.copy_of.name if entry.copy_of else None
    row = replace(entry.row, file=entry.name, notes=notes, copy_of=copy_of)
    return Line(entry, row, own_notes=additions.get(row.sha256 or "", Additions()).notes.strip())


def _among_copies(line: Line, group: list[Entry], picture: int, files: Triage) -> Line:
    best = group[0]
    line = replace(line, row=replace(line.row, best_copy=best.name))
    if line.entry is best:
        return replace(line, copy=Message("triage-best-copy", picture=picture, count=len(group)))
    words, differs = files.compared(line.entry, best)
    copy = Message("triage-lesser-copy", picture=picture, compared=words)
    return replace(line, copy=copy, best=best, differs=differs)


def _as_people_sort(name: str) -> list[str | int]:
    """Puts 9.jpg before 10.jpg."""
    parts = re.split("([0-9]{1,18})", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]

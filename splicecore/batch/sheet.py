"""A Triage list as lines. The screen and the downloaded table both show exactly these."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from splicecore.batch.rows import Row, csv_header, csv_line
from splicecore.batch.triage import Entry, Triage
from splicecore.cases.additions import Additions
from splicecore.messages import Message

ORDERS: dict[str, Callable[[Row], Any]] = {
    "suspicion": lambda row: 0,
    "name": lambda row: _steps(row)[-2:],
    "folder": lambda row: _steps(row),
    "unchecked": lambda row: row.answer is not None,
}
"""Ties stay as they are ranked, with the copies of one picture together."""

_OWN_COLUMNS = "copies", "your_notes", "done", "conclusion", "conclusion_text", "signed_by"


@dataclass(frozen=True)
class Line:
    entry: Entry
    row: Row
    copy: Message | None = None
    """How it stands to the other copies of its picture."""
    best: Entry | None = None
    """The best of those, unless that is this one."""
    differs: bool = False
    added: Additions = field(default_factory=Additions)

    @property
    def answer(self) -> str:
        return self.row.answer or "unchecked"


@dataclass(frozen=True)
class Selection:
    """Which lines the user wants to see, and in what order."""

    order: str = "suspicion"
    answers: tuple[str, ...] = ()
    """Of `Line.answer`. None chosen means all."""
    hides_done: bool = False

    def shows(self, line: Line) -> bool:
        is_chosen = not self.answers or line.answer in self.answers
        return is_chosen and not (self.hides_done and line.added.is_done)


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
    unfinished = [
        Row(entry.name, error=Message("triage-waiting"), part=entry.code)
        for entry in files.waiting()
    ]
    if files.unlisted:
        unfinished.append(Row("", error=Message("triage-unlisted", count=files.unlisted)))
    return b"".join(
        [
            csv_header(*_OWN_COLUMNS),
            *(csv_line(line.row, _own_cells(line)) for line in lines),
            *(csv_line(row, [""] * len(_OWN_COLUMNS)) for row in unfinished),
        ]
    )


def _own_cells(line: Line) -> list[str]:
    added = line.added
    signer = added.signed.name if added.signed else ""
    decided = "yes" if added.is_done else "", added.outcome or "", added.conclusion.strip(), signer
    return [str(line.copy or ""), added.notes.strip(), *decided]


def _line(entry: Entry, additions: Mapping[str, Additions]) -> Line:
    """With the files' present names, which may have changed since they were checked."""
    assert entry.row is not None
    notes = (*entry.row.notes, *([entry.note] if entry.note else []))
    copy_of = entry.copy_of.address if entry.copy_of else None
    row = replace(entry.row, file=entry.name, notes=notes, copy_of=copy_of)
    return Line(entry, row, added=additions.get(row.sha256 or "", Additions()))


def _among_copies(line: Line, group: list[Entry], picture: int, files: Triage) -> Line:
    best = group[0]
    line = replace(line, row=replace(line.row, best_copy=best.address))
    if line.entry is best:
        return replace(line, copy=Message("triage-best-copy", picture=picture, count=len(group)))
    words, differs = files.compared(line.entry, best)
    copy = Message("triage-lesser-copy", picture=picture, compared=words)
    return replace(line, copy=copy, best=best, differs=differs)


def _steps(row: Row) -> list[list[str | int]]:
    """Its folders, its name and its place in the file."""
    return list(map(_as_people_sort, [*row.file.split("/"), row.part or ""]))


def _as_people_sort(name: str) -> list[str | int]:
    """Puts 9.jpg before 10.jpg."""
    parts = re.split("([0-9]{1,18})", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]

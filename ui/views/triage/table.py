"""What the table says of each file, and in which order."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from splicecore.base.printable import printable
from splicecore.batch.rows import Row
from splicecore.batch.triage import Entry, Triage
from splicecore.messages import say
from splicecore.rendering import layout_wording, wording
from ui.views.triage.listing import Listing


class Order(NamedTuple):
    label: str
    key: Callable[[Row], Any]
    """Ties stay as they are ranked, with the copies of one picture together."""


ORDERS = {
    "suspicion": Order("Most suspect first", lambda row: 0),
    "name": Order("By name", lambda row: _as_people_sort(row.file.rpartition("/")[2])),
    "folder": Order("By folder", lambda row: list(map(_as_people_sort, row.file.split("/")))),
    "unchecked": Order("Not checked first", lambda row: row.verdict is not None),
}


class Copy(NamedTuple):
    """A file that shows the same picture as others in the list."""

    words: str
    best: Entry | None = None
    """None for the best copy itself."""
    differs: bool = False


def find_copies(files: Triage) -> dict[Entry, Copy]:
    copies = {}
    groups = (group for group in files.groups() if len(group) > 1)
    for number, (best, *others) in enumerate(groups, start=1):
        copies[best] = Copy(
            f"Picture {number}: the best of {len(others) + 1} copies by size and compression. "
            "It need not be the original."
        )
        for entry in others:
            words, differs = files.compared(entry, best)
            copies[entry] = Copy(f"Picture {number}. {words}", best, differs)
    return copies


def table_data(
    listing: Listing, ranked: list[tuple[Entry, Row]], copies: dict[Entry, Copy]
) -> dict[str, object]:
    """What triage_table.js draws."""
    key = ORDERS[listing.order].key
    rows = [
        _cells(entry, row, copies.get(entry)) | {"wasOpened": entry in listing.opened}
        for entry, row in sorted(ranked, key=lambda pair: key(pair[1]))
    ]
    place = listing.place.key if listing.place else None
    return {"rows": rows, "place": place, "isGrouped": listing.order == "suspicion"}


def declared_label(row: Row) -> str:
    return f"File says “{say(f'origin-declared-{row.declared}')}”" if row.declared else ""


def verdict_label(row: Row) -> str:
    answer = _answer(row)
    return wording.ANSWER_LABELS[answer] if answer else "Not checked"


def _answer(row: Row) -> wording.Answer | None:
    kinds = (region.kind for region in row.regions)
    return wording.answer_from(row.verdict, row.band, kinds) if row.verdict else None


def _cells(entry: Entry, row: Row, copy: Copy | None) -> dict[str, object]:
    folder, _, name = printable(row.file).rpartition("/")
    reason = row.error or row.reason or ""
    notes = [note for note in row.notes if not layout_wording.gives_a_place(note)]
    sentences = (*notes, reason) if row.declared else (reason, *notes)
    return {
        "key": entry.key,
        "thumbnail": entry.thumbnail,
        "name": name or folder,
        "folder": folder,
        "kind": _answer(row) or "unchecked",
        "verdict": verdict_label(row),
        "declared": declared_label(row),
        "credentials": _credentials(row),
        "reason": " ".join(sentences),
        "copy": copy.words if copy else "",
        "isLesserCopy": bool(copy and copy.best),
        "differs": bool(copy and copy.differs),
    }


def _credentials(row: Row) -> str:
    if row.credentials is None or row.credentials == "absent":
        return ""
    return f"Content Credentials: {say(f'credentials-label-{row.credentials}')}"


def _as_people_sort(name: str) -> list[str | int]:
    """Puts 9.jpg before 10.jpg."""
    parts = re.split("([0-9]{1,18})", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]

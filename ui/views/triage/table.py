"""What triage_table.js draws of each line."""

from splicecore.base.printable import printable
from splicecore.batch.rows import Row
from splicecore.batch.sheet import Line
from splicecore.messages import say
from splicecore.rendering import wording
from ui.views.triage.listing import Listing


def table_data(listing: Listing, lines: list[Line]) -> dict[str, object]:
    rows = [_cells(line) | {"wasOpened": line.entry in listing.opened} for line in lines]
    place = listing.place.key if listing.place else None
    return {"rows": rows, "place": place, "isGrouped": listing.order == "suspicion"}


def answer_label(row: Row) -> str:
    return str(wording.label(row.answer)) if row.answer else say("triage-unchecked")


def _cells(line: Line) -> dict[str, object]:
    row = line.row
    folder, _, name = printable(row.file).rpartition("/")
    sentences = dict.fromkeys((*([row.error] if row.error else row.reason), *row.notes))
    return {
        "key": line.entry.key,
        "thumbnail": line.entry.thumbnail,
        "name": name or folder,
        "folder": folder,
        "kind": row.answer or "unchecked",
        "verdict": answer_label(row),
        "reason": " ".join(map(str, sentences)),
        "copy": str(line.copy or ""),
        "ownNotes": line.own_notes and say("triage-own-notes", notes=line.own_notes),
        "isLesserCopy": line.best is not None,
        "differs": line.differs,
    }

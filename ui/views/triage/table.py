"""What triage_table.js draws of each line."""

from splicecore.base.printable import printable
from splicecore.batch.sheet import Line
from splicecore.messages import say
from splicecore.rendering import conclusion
from splicecore.sources.names import part_name
from ui.session.listing import Listing


def table_data(listing: Listing, lines: list[Line]) -> dict[str, object]:
    rows = [_cells(line) | {"wasOpened": line.entry in listing.opened} for line in lines]
    place = listing.place.key if listing.place else None
    return {"rows": rows, "place": place, "isGrouped": listing.selection.order == "suspicion"}


def answer_label(answer: str) -> str:
    return say("triage-unchecked" if answer == "unchecked" else f"answer-label-{answer}")


def _cells(line: Line) -> dict[str, object]:
    row, notes = line.row, line.added.notes.strip()
    decided = conclusion.outcome(line.added), line.added.conclusion
    folder, _, name = printable(row.file).rpartition("/")
    sentences = dict.fromkeys((*([row.error] if row.error else row.reason), *row.notes))
    return {
        "key": line.entry.key,
        "thumbnail": line.entry.thumbnail,
        "name": part_name(name or folder, line.entry.label),
        "folder": folder,
        "kind": line.answer,
        "verdict": answer_label(line.answer),
        "reason": " ".join(map(str, sentences)),
        "copy": str(line.copy or ""),
        "ownNotes": notes and say("triage-own-notes", notes=notes),
        "decision": " ".join(map(str, filter(None, decided))),
        "canBeDone": row.sha256 is not None,
        "isDone": line.added.is_done,
        "isLesserCopy": line.best is not None,
        "differs": line.differs,
    }

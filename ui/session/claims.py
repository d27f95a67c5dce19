"""What a browser tab remembers of its work, and shows in order to get it back."""

from dataclasses import dataclass
from typing import Any

from ui.session.contents import find
from ui.session.seating import current_seat, return_to
from ui.session.state import Notes, current_upload, keep, kept

FORMAT_VERSION = 1
RESCUED = "rescued_notes"

_MOST_FIELDS = 8
_MOST_PHOTOS = 500
_LONGEST_TEXT = 10_000


@dataclass(frozen=True)
class Claim:
    id: str
    secret: str
    has_left: bool
    """Whether the page that had the secret was unloaded. If not, this tab may be its duplicate."""
    had_work: bool
    photo: str
    """The key of the upload that `notes` and `drafts` belong to."""
    notes: Notes
    drafts: dict[str, str]
    """The fields that have changed since the server last saw them."""
    others: list[Notes]
    """On photos that are not open."""


def memo() -> dict[str, Any]:
    """What the tab is to remember: the secret, and the notes in case the server loses them."""
    desk, upload = current_seat().desk, current_upload()
    fields = upload.notes_for_report if upload else {}
    others = [each for each in find(desk.work, Notes) if each.fields and each.fields is not fields]
    return {
        "version": FORMAT_VERSION,
        "secret": desk.secret,
        "hasWork": desk.has_work,
        "photo": upload.key if upload else "",
        "name": upload.name if upload else "",
        "fields": fields,
        "others": [notes._asdict() for notes in sorted(others, key=lambda notes: notes.name)],
    }


def read_claim(message: object) -> Claim:
    """From a `memo` that a browser sent back. Whatever is not in its shape counts as missing."""
    sent = _mapping(message)
    stored = _mapping(sent.get("memo"))
    if stored.get("version") != FORMAT_VERSION:
        stored = {}
    others = stored.get("others")
    return Claim(
        id=_text(sent.get("id")),
        secret=_text(stored.get("secret")),
        has_left=sent.get("hasLeft") is True,
        had_work=stored.get("hasWork") is True,
        photo=_text(stored.get("photo")),
        notes=_notes(stored),
        drafts=_fields(stored.get("drafts")),
        others=list(map(_notes, others[:_MOST_PHOTOS])) if isinstance(others, list) else [],
    )


def answer(claim: Claim) -> None:
    """Give the tab its work back, with what was being typed; or else its notes, to copy."""
    seat = current_seat()
    seat.heard = claim.id
    if return_to(claim.secret, even_if_in_use=claim.has_left):
        if (upload := current_upload()) and upload.key == claim.photo:
            fields = _filled(upload.notes_for_report | claim.drafts)
            upload.notes_for_report.clear()
            upload.notes_for_report.update(fields)
        return
    seat.is_expired = claim.had_work
    last = Notes(claim.notes.name, _filled(claim.notes.fields | claim.drafts))
    keep(RESCUED, [notes for notes in (last, *claim.others) if notes.fields])


def rescued_notes() -> list[Notes]:
    """The notes on photos that have expired, until the visitor discards them."""
    return kept(RESCUED, list)


def _filled(fields: dict[str, str]) -> dict[str, str]:
    return {label: text for label, text in fields.items() if text.strip()}


def _notes(value: object) -> Notes:
    notes = _mapping(value)
    return Notes(_text(notes.get("name")), _fields(notes.get("fields")))


def _fields(value: object) -> dict[str, str]:
    pairs = list(_mapping(value).items())[:_MOST_FIELDS]
    return {_text(label): _text(text) for label, text in pairs}


def _mapping(value: object) -> dict[object, object]:
    return value if isinstance(value, dict) else {}


def _text(value: object) -> str:
    """JSON can carry half of a surrogate pair, which no page or report could."""
    return value[:_LONGEST_TEXT].encode(errors="replace").decode() if isinstance(value, str) else ""

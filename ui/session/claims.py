"""What a browser tab remembers of its work, and shows in order to get it back."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from splicecore.cases.additions import MAX_LETTERS, TEXT_FIELDS, Additions, TextField
from ui.session.seating import current_seat, return_to
from ui.session.state import all_additions

FORMAT_VERSION = 2

_MOST_PHOTOS = 500


@dataclass(frozen=True)
class Claim:
    id: str
    secret: str
    has_left: bool
    """Whether the page that had the secret was unloaded. If not, this tab may be its duplicate."""
    had_work: bool
    notes: dict[str, Additions]
    """The names and texts that the server last sent, by the file's hash."""
    drafts: dict[str, dict[TextField, str]]
    """The texts that have changed since, likewise."""


def memo(open_file: str | None) -> dict[str, Any]:
    """What the tab is to remember: the secret, and the notes in case the server loses them."""
    desk = current_seat().desk
    notes = {
        sha256: {"name": added.name, "texts": added.texts}
        for sha256, added in desk.additions.items()
        if added.texts or sha256 == open_file
    }
    return {
        "version": FORMAT_VERSION,
        "secret": desk.secret,
        "hasWork": desk.has_work,
        "notes": notes,
    }


def read_claim(message: object) -> Claim:
    """From a `memo` that a browser sent back. Whatever is not in its shape counts as missing."""
    sent = _mapping(message)
    stored = _mapping(sent.get("memo"))
    if stored.get("version") != FORMAT_VERSION:
        stored = {}
    return Claim(
        id=_text(sent.get("id")),
        secret=_text(stored.get("secret")),
        has_left=sent.get("hasLeft") is True,
        had_work=stored.get("hasWork") is True,
        notes={file: _notes(each) for file, each in _by_file(stored.get("notes")).items()},
        drafts={file: _texts(each) for file, each in _by_file(stored.get("drafts")).items()},
    )


def answer(claim: Claim) -> None:
    """Give the tab its work back, or else its notes; either with what was being typed."""
    seat = current_seat()
    seat.heard = claim.id
    if not return_to(claim.secret, even_if_in_use=claim.has_left):
        seat.is_expired = claim.had_work
        all_additions().update(claim.notes)
    for file, texts in claim.drafts.items():
        if file in all_additions():
            for field, text in texts.items():
                all_additions()[file].write(field, text)


def _by_file(value: object) -> dict[str, dict[object, object]]:
    pairs = islice(_mapping(value).items(), _MOST_PHOTOS)
    return {_text(file): _mapping(each) for file, each in pairs}


def _notes(sent: dict[object, object]) -> Additions:
    added = Additions(_text(sent.get("name")))
    for field, text in _texts(_mapping(sent.get("texts"))).items():
        added.write(field, text)
    return added


def _texts(sent: dict[object, object]) -> dict[TextField, str]:
    return {field: _text(sent[field]) for field in TEXT_FIELDS if field in sent}


def _mapping(value: object) -> dict[object, object]:
    return value if isinstance(value, dict) else {}


def _text(value: object) -> str:
    """JSON can carry half of a surrogate pair, which no page or report could."""
    return value[:MAX_LETTERS].encode(errors="replace").decode() if isinstance(value, str) else ""

"""From the visitor's work on a photo to a saved case, and back."""

from dataclasses import dataclass, replace

from splicecore.cases.answers import Answer
from splicecore.cases.case import Case
from splicecore.cases.saving import File, SavedCase, open_case, require_on_picture
from splicecore.imaging.loading import load_photo
from splicecore.messages import say
from ui.session import work
from ui.session.analyses import BoxWork
from ui.session.held_photo import HeldPhoto
from ui.session.open_photo import OpenPhoto, open_photo
from ui.session.page_work import PageWork
from ui.session.second_copy import pairing_of
from ui.session.state import additions_to, all_additions, kept


@dataclass
class Reopened(PageWork):
    """What is to be told of a case that came from a file."""

    answer: Answer | None = None
    """The software's, when it was saved."""
    displaced: str | None = None
    """Where in the store the visitor's own earlier work on the same picture lies."""


def gather(opened: OpenPhoto, case: Case) -> SavedCase:
    pairing, box = pairing_of(opened), kept(BoxWork, opened)
    return SavedCase(
        _file(opened),
        replace(additions_to(opened)),
        case.answer,
        _file(pairing.other) if pairing.other else None,
        pairing.is_thumbnail,
        tuple(map(_file, box.references)),
        box.features,
    )


def open_saved(data: bytes) -> OpenPhoto:
    """On a PhotoError nothing has changed."""
    saved, other, references = work.run(say("saved-opening"), _unpack, data)
    opened = open_photo(*saved.picture)
    pairing, box = pairing_of(opened), kept(BoxWork, opened)
    pairing.other, pairing.is_thumbnail = other, saved.other_is_thumbnail
    box.references, box.features = references, saved.box_features
    store, reopened = all_additions(), kept(Reopened, opened)
    reopened.answer, own = saved.answer, store[opened.sha256]
    store[opened.sha256] = replace(saved.additions, name=opened.name)
    if own and own != store[opened.sha256]:
        reopened.displaced = f"{opened.sha256} before {opened.key}"
        store[reopened.displaced] = own
    return opened


def swap_with_displaced(opened: OpenPhoto) -> None:
    store, key = all_additions(), kept(Reopened, opened).displaced
    if key:
        store[key], store[opened.sha256] = store[opened.sha256], store[key]


def _unpack(data: bytes) -> tuple[SavedCase, HeldPhoto | None, list[HeldPhoto]]:
    saved = open_case(data)
    photo = load_photo(saved.picture.data)
    require_on_picture(saved.additions, photo.width, photo.height)
    return saved, _held(saved.other) if saved.other else None, list(map(_held, saved.references))


def _held(file: File) -> HeldPhoto:
    return HeldPhoto.of(*file, load_photo(file.data))


def _file(held: HeldPhoto) -> File:
    return File(held.name, held.data)

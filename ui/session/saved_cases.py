"""From the visitor's work on a photo to a saved case, and back."""

import itertools
from dataclasses import dataclass, replace

from splicecore.cases.additions import Additions
from splicecore.cases.answers import Answer
from splicecore.cases.case import Case
from splicecore.cases.saving import File, SavedCase, open_case, require_on_picture
from splicecore.messages import say
from splicecore.sources.opening import open_source
from splicecore.sources.source import Part
from ui.session import work
from ui.session.analyses import BoxWork
from ui.session.held_photo import HeldPhoto
from ui.session.open_photo import Holder, OpenPhoto, open_part, open_photo
from ui.session.page_work import PageWork
from ui.session.second_copy import pairing_of
from ui.session.state import additions_to, all_additions, kept


@dataclass
class Reopened(PageWork):
    """What is to be told of a case that came from a file."""

    answer: Answer | None = None
    """The software's, when it was saved."""


def gather(opened: OpenPhoto, case: Case) -> SavedCase:
    pairing, box = pairing_of(opened), kept(BoxWork, opened)
    # A frame brings its whole video. A photo leaves its document behind.
    name = opened.holder.name if opened.holder and opened.time is not None else opened.name
    return SavedCase(
        File(name, opened.data, opened.time),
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
    opened = _open(saved.picture)
    pairing, box = pairing_of(opened), kept(BoxWork, opened)
    pairing.other, pairing.is_thumbnail = other, saved.other_is_thumbnail
    box.references, box.features = references, saved.box_features
    kept(Reopened, opened).answer = saved.answer
    store, arrived = all_additions(), replace(saved.additions, name=opened.name)
    earlier = [each for each in versions_of(opened) if each and each != arrived]
    for key in _keys_of(opened):
        del store[key]
    store.update({f"{opened.sha256} {number}": each for number, each in enumerate(earlier, 1)})
    store[opened.sha256] = arrived
    return opened


def versions_of(opened: OpenPhoto) -> list[Additions]:
    """The work on this picture that saved cases have displaced, with the one in use in its place.

    The others lie in the store under the picture's hash and their number.
    """
    store, count = all_additions(), len(_keys_of(opened)) + 1
    return [store.get(f"{opened.sha256} {n}", store[opened.sha256]) for n in range(1, count + 1)]


def version_in_use(opened: OpenPhoto) -> int:
    return next(n for n in itertools.count(1) if f"{opened.sha256} {n}" not in all_additions())


def use_next_version(opened: OpenPhoto) -> None:
    store, at = all_additions(), version_in_use(opened)
    following = at % len(versions_of(opened)) + 1
    store[f"{opened.sha256} {at}"] = store[opened.sha256]
    store[opened.sha256] = store.pop(f"{opened.sha256} {following}")


def _open(file: File) -> OpenPhoto:
    if file.time is None:
        return open_photo(file.name, file.data)
    video = work.run(say("sources-opening"), open_source, file.data)
    return open_part(Holder(file.name, video), video.frame(file.time))


def _keys_of(opened: OpenPhoto) -> list[str]:
    return [key for key in all_additions() if key.startswith(f"{opened.sha256} ")]


def _unpack(data: bytes) -> tuple[SavedCase, HeldPhoto | None, list[HeldPhoto]]:
    saved = open_case(data)
    photo = Part(saved.picture.data, saved.picture.time).photo()
    require_on_picture(saved.additions, photo.width, photo.height)
    return saved, _held(saved.other) if saved.other else None, list(map(_held, saved.references))


def _held(file: File) -> HeldPhoto:
    return HeldPhoto.of(file.name, file.data, Part(file.data, file.time).photo())


def _file(held: HeldPhoto) -> File:
    return File(held.name, held.data, held.time)

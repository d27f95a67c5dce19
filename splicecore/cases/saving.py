"""A case as one file, for a colleague: a ZIP of the pictures as they came, and of case.json.

What the software found is not stored, but found again from the pictures. A saved case is read as
untrusted input.

The ZIP is not compressed. Its first member is case.json, with `format_version`, and each picture
lies under its SHA-256. A frame is stored as its whole video and a `time`, which version 1 lacks; a
photo leaves its document behind. A case that is damaged, repacked, from a newer release or over 200
MB is refused with its cause.
"""

import hashlib
import io
import zipfile
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

import msgspec

import splicecore
from splicecore.base.errors import PhotoError, UnreadablePhotoError
from splicecore.base.geometry import Box, clip_box
from splicecore.cases.additions import MAX_LETTERS, MAX_MARKS, Additions
from splicecore.cases.answers import Answer
from splicecore.imaging.loading import MAX_BYTES
from splicecore.layout.panels import given_panels
from splicecore.messages import Message

FORMAT_VERSION = 2
"""Version 1 had no frames, so its files read as they are."""
ENDING = ".splicecase"

_RECORD = "case.json"
_NAME_IN_HEADER = slice(30, 30 + len(_RECORD))  # Of a ZIP's first member.
_MOST_RECORD_BYTES = 5_000_000
_MOST_ITEMS = 200


class File(NamedTuple):
    name: str
    data: bytes
    time: float | None = None
    """If the file is a video, the seconds at which the picture is its frame."""


@dataclass(frozen=True)
class SavedCase:
    picture: File = field(repr=False)
    additions: Additions
    answer: Answer
    """The software's, when the case was saved."""
    other: File | None = field(default=None, repr=False)
    other_is_thumbnail: bool = False
    references: tuple[File, ...] = field(default=(), repr=False)
    box_features: Literal["residual", "trace"] = "residual"


class _Version(msgspec.Struct):
    format_version: int


class _Listed(msgspec.Struct):
    """A file, which lies in the ZIP under its hash."""

    name: str
    sha256: str
    time: Annotated[float, msgspec.Meta(ge=0, le=1e6)] | None = None


class _Record(_Version):
    made_with: str
    answer: Answer
    picture: _Listed
    other: _Listed | None
    other_is_thumbnail: bool
    references: tuple[_Listed, ...]
    box_features: Literal["residual", "trace"]
    additions: Additions


def is_saved_case(data: bytes) -> bool:
    """By its first bytes, so that a cut-off one is still known for what it is."""
    return data.startswith(b"PK\x03\x04") and data[_NAME_IN_HEADER] == _RECORD.encode()


def is_too_large(case: SavedCase) -> bool:
    """Whether its file would be past the limit on uploads, and so could not be opened again."""
    files = filter(None, (case.picture, case.other, *case.references))
    return sum(len(file.data) for file in files) + _MOST_RECORD_BYTES > MAX_BYTES


def save_case(case: SavedCase) -> bytes:
    members = {}

    def listed(file: File) -> _Listed:
        sha256 = hashlib.sha256(file.data).hexdigest()
        members[sha256] = file.data
        return _Listed(file.name.encode(errors="replace").decode(), sha256, file.time)

    record = _Record(
        FORMAT_VERSION,
        splicecore.__version__,
        case.answer,
        listed(case.picture),
        listed(case.other) if case.other else None,
        case.other_is_thumbnail,
        tuple(map(listed, case.references)),
        case.box_features,
        case.additions,
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in {_RECORD: msgspec.json.encode(record), **members}.items():
            archive.writestr(name, data)
    return file.getvalue()


def open_case(data: bytes) -> SavedCase:
    """Raises `PhotoError`, with the cause, unless all of it is there and sound."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _read(archive, len(data))
    except (zipfile.BadZipFile, EOFError, NotImplementedError, OverflowError) as error:
        raise _refusal("saved-damaged") from error
    except (KeyError, RuntimeError) as error:  # A member is missing, or has a password.
        raise _refusal("saved-incomplete") from error
    except (msgspec.MsgspecError, ValueError) as error:
        raise UnreadablePhotoError(Message("saved-invalid", cause=str(error)[:200])) from error


def require_on_picture(additions: Additions, width: int, height: int) -> None:
    """Raises `PhotoError` unless each box that a saved case brought lies within its picture."""
    boxes = [additions.box, *(additions.panels or ())]
    boxes += [each.box for each in additions.dismissals] + [each.box for each in additions.marks]
    try:
        is_on = all(_is_within(box, width, height) for box in boxes if box)
        if additions.panels is not None:
            given_panels(additions.panels, width, height)
    except PhotoError as error:
        raise _refusal("saved-off-picture") from error
    if not is_on:
        raise _refusal("saved-off-picture")


def _is_within(box: Box, width: int, height: int) -> bool:
    return max(map(abs, box)) <= max(width, height) and clip_box(box, width, height) == box


def _read(archive: zipfile.ZipFile, size: int) -> SavedCase:
    members = archive.infolist()
    # We store without compression, so nothing can unpack to more than the file holds.
    is_plain = all(member.compress_type == zipfile.ZIP_STORED for member in members)
    if not is_plain or archive.getinfo(_RECORD).file_size > _MOST_RECORD_BYTES:
        raise _refusal("saved-damaged")
    stored = archive.read(_RECORD)
    if msgspec.json.decode(stored, type=_Version).format_version > FORMAT_VERSION:
        raise _refusal("saved-newer")
    record = msgspec.json.decode(stored, type=_Record)
    _require_bounds(record)
    wanted = {each.sha256 for each in (record.picture, record.other, *record.references) if each}
    if sum(archive.getinfo(sha256).compress_size for sha256 in wanted) > size:
        raise _refusal("saved-damaged")
    files = {sha256: archive.read(sha256) for sha256 in wanted}
    if any(hashlib.sha256(data).hexdigest() != sha256 for sha256, data in files.items()):
        raise _refusal("saved-changed")

    def file(listed: _Listed) -> File:
        return File(listed.name, files[listed.sha256], listed.time)

    return SavedCase(
        file(record.picture),
        record.additions,
        record.answer,
        file(record.other) if record.other else None,
        record.other_is_thumbnail,
        tuple(map(file, record.references)),
        record.box_features,
    )


def _require_bounds(record: _Record) -> None:
    added = record.additions
    texts = [added.name, *added.texts.values(), added.signature.name if added.signature else ""]
    texts += [each.reason for each in added.dismissals] + [each.remark for each in added.marks]
    texts += [each.name for each in (record.picture, record.other, *record.references) if each]
    items = max(len(added.dismissals), len(added.panels or ()), len(record.references))
    if max(map(len, texts)) > MAX_LETTERS or len(added.marks) > MAX_MARKS or items > _MOST_ITEMS:
        raise _refusal("saved-too-much")


def _refusal(key: str) -> UnreadablePhotoError:
    return UnreadablePhotoError(Message(key))

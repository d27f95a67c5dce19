"""Reads photos out of a ZIP in memory, one at a time. Nothing is unpacked to disk."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from splicecore.base.errors import PhotoError, UnreadablePhotoError
from splicecore.batch.folders import is_litter
from splicecore.batch.zip_names import member_names, spelled
from splicecore.messages import Message
from splicecore.sources import zips
from splicecore.sources.kinds import kind_of

MAX_FILES = 500
MAX_UNPACKED_BYTES = 1_000_000_000

_MAX_RECORDS = 10 * MAX_FILES  # folders and a Mac's side files have records too
# OpenDocument, EPUB and Apple's iWork save a document as a ZIP with these.
_DOCUMENT_PARTS = {"mimetype", "Index/Document.iwa"}


class Member(NamedTuple):
    name: str | bytes
    """Bytes if the ZIP does not state their encoding: see `zip_names.spelled`."""
    read: Callable[[], bytes]


def is_zip(data: bytes) -> bool:
    """Whether it is a ZIP of files, and not a Word or PowerPoint file."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06")) and kind_of(data) != "office"


def list_zip(data: bytes) -> list[Member]:
    """Each file's name, with a function that unpacks it. Past a limit, the ZIP is refused."""
    too_many = PhotoError(Message("zip-too-many-files", limit=MAX_FILES))
    if zips.count_records(data) > _MAX_RECORDS:
        raise too_many
    archive = zips.open_zip(data, Message("zip-damaged"))
    records = archive.infolist()
    if _DOCUMENT_PARTS.intersection(archive.namelist()):
        raise UnreadablePhotoError(Message("zip-document"))
    members = {
        record: name
        for record, name in zip(records, member_names(records), strict=True)
        if _is_file(spelled(name), record.file_size)
    }
    if not members:
        raise UnreadablePhotoError(Message("zip-empty"))
    if len(members) > MAX_FILES:
        raise too_many
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise PhotoError(Message("zip-too-large", limit=MAX_UNPACKED_BYTES / 1e9))
    return [
        Member(name, functools.partial(zips.unpack, archive, record, Message("zip-damaged-file")))
        for record, name in members.items()
    ]


def _is_file(name: str, size: int) -> bool:
    """Whether a record is neither a folder nor a file manager's litter."""
    last_part = name.rpartition("/")[2]
    return bool(last_part or size) and not is_litter(last_part)

"""Reads photos out of a ZIP in memory, one at a time. Nothing is unpacked to disk."""

import functools
import io
import zipfile
from collections.abc import Callable
from typing import NamedTuple

from splicecore.base.errors import PhotoError, UnreadablePhotoError
from splicecore.batch.folders import is_litter
from splicecore.batch.zip_names import member_names, spelled
from splicecore.imaging.loading import check_file_size
from splicecore.messages import Message

MAX_FILES = 500
MAX_UNPACKED_BYTES = 1_000_000_000

_MAX_RECORDS = 10 * MAX_FILES  # folders and a Mac's side files have records too
# Microsoft Office, OpenDocument and EPUB, and Apple's iWork save a document as a ZIP with these.
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}


class Member(NamedTuple):
    name: str | bytes
    """Bytes if the ZIP does not state their encoding: see `zip_names.spelled`."""
    read: Callable[[], bytes]


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def list_zip(data: bytes) -> list[Member]:
    """Each file's name, with a function that unpacks it. Past a limit, the ZIP is refused."""
    too_many = PhotoError(Message("zip-too-many-files", limit=MAX_FILES))
    # Parsing the directory of a million empty files would itself take seconds and a gigabyte.
    if data.count(b"PK\x01\x02") > _MAX_RECORDS:
        raise too_many
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise UnreadablePhotoError(Message("zip-damaged")) from error
    records = archive.infolist()
    # A cut-off ZIP has lost its directory, and `zipfile` then takes that of a ZIP inside it.
    if min((record.header_offset for record in records), default=archive.start_dir) != 0:
        raise UnreadablePhotoError(Message("zip-damaged"))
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
        Member(name, functools.partial(_unpack, archive, record))
        for record, name in members.items()
    ]


def _is_file(name: str, size: int) -> bool:
    """Whether a record is neither a folder nor a file manager's litter."""
    last_part = name.rpartition("/")[2]
    return bool(last_part or size) and not is_litter(last_part)


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    check_file_size(member.file_size)
    if member.flag_bits & 1:
        raise UnreadablePhotoError(Message("zip-locked-file"))
    # With the other methods, `zipfile` puts no bound on what one read unpacks.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadablePhotoError(Message("zip-unusual-file"))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size)  # never more than was declared and checked
    except Exception as error:  # zipfile and zlib raise half a dozen unrelated types
        raise UnreadablePhotoError(Message("zip-damaged-file")) from error

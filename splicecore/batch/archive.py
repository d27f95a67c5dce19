"""Reads photos out of a ZIP in memory, one at a time. Nothing is unpacked to disk."""

import functools
import io
import zipfile
from collections.abc import Callable
from pathlib import PurePosixPath

from splicecore.base.errors import PhotoError, UnreadablePhotoError
from splicecore.batch.folders import is_litter
from splicecore.imaging.loading import check_file_size

MAX_FILES = 500
MAX_UNPACKED_BYTES = 1_000_000_000

_MAX_RECORDS = 10 * MAX_FILES  # folders and a Mac's side files have records too
_ADVICE = "Split it, or unpack it and run `splicecheck analyze` on the folder."


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def list_zip(data: bytes) -> list[tuple[str, Callable[[], bytes]]]:
    """Each file's name, with a function that unpacks it. Past a limit, the ZIP is refused."""
    too_many = PhotoError(f"This ZIP holds more than {MAX_FILES} files. {_ADVICE}")
    # Parsing the directory of a million empty files would itself take seconds and a gigabyte.
    if data.count(b"PK\x01\x02") > _MAX_RECORDS:
        raise too_many
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise UnreadablePhotoError(
            "This ZIP is damaged or incomplete. Download it again, or make a new one."
        ) from error
    members = [
        member
        for member in archive.infolist()
        if not member.filename.endswith("/") and not is_litter(PurePosixPath(member.filename).name)
    ]
    if not members:
        raise UnreadablePhotoError("This ZIP holds no files.")
    if len(members) > MAX_FILES:
        raise too_many
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise PhotoError(
            f"This ZIP unpacks to more than {MAX_UNPACKED_BYTES / 1e9:.0f} GB. {_ADVICE}"
        )
    return [(_name(member), functools.partial(_unpack, archive, member)) for member in members]


def _name(member: zipfile.ZipInfo) -> str:
    """macOS and Linux write names in UTF-8 without setting the flag that says so."""
    try:
        return member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    check_file_size(member.file_size)
    if member.flag_bits & 1:
        raise UnreadablePhotoError("This file is locked with a password. Unpack the ZIP first.")
    # With the other methods, `zipfile` puts no bound on what one read unpacks.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadablePhotoError("This file is packed in an unusual way. Unpack the ZIP first.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size)  # never more than was declared and checked
    except Exception as error:  # zipfile and zlib raise half a dozen unrelated types
        raise UnreadablePhotoError(
            "This file is damaged inside the ZIP. Download the ZIP again, or make a new one."
        ) from error

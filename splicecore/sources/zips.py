"""What ZIPs of photos and office documents share: members that unpack in memory, within bounds."""

import io
import zipfile

from splicecore.base.errors import UnreadablePhotoError
from splicecore.imaging.loading import check_file_size
from splicecore.messages import Message


def count_records(data: bytes) -> int:
    """At least as many as it has. Parsing a million of them would take seconds and a gigabyte."""
    return data.count(b"PK\x01\x02")


def open_zip(data: bytes, damaged: Message) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise UnreadablePhotoError(damaged) from error
    # A cut-off ZIP has lost its directory, and `zipfile` then takes that of a ZIP inside it.
    offsets = (record.header_offset for record in archive.infolist())
    if min(offsets, default=archive.start_dir) != 0:
        raise UnreadablePhotoError(damaged)
    return archive


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, damaged: Message) -> bytes:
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
        raise UnreadablePhotoError(damaged) from error

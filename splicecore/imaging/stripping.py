"""Drops a file's metadata, for when damage there makes Pillow refuse sound pixels."""

import re
from collections.abc import Iterator

from splicecore.imaging.formats import png

_PNG_PICTURE_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
# Adobe's segment tells how the colours are coded; EXIF, which way is up.
_JPEG_NEEDED_SEGMENTS = (b"Adobe", b"Exif\0\0")
# Pillow parses EXIF on opening, and may fail there, unless this segment gives it a resolution.
_JFIF_72_DPI = b"\xff\xe0\0\x10JFIF\0\1\1\1\0\x48\0\x48\0\0"


def without_metadata(data: bytes) -> bytes:
    """A JPEG, PNG or AVIF file with only what shapes its picture. Others come back as they are."""
    if data.startswith(b"\x89PNG"):
        return b"".join(_png_parts(data))
    if data.startswith(b"\xff\xd8"):
        return b"".join(_jpeg_parts(data))
    if data[4:12] == b"ftypavif":  # an item of unknown type is skipped, and no offset moves
        return re.sub(rb"(infe\x02.{7})Exif", rb"\1skip", data, count=1, flags=re.DOTALL)
    return data


def _png_parts(data: bytes) -> Iterator[bytes]:
    yield data[:8]
    for kind, chunk in png.chunks(data):
        if kind in _PNG_PICTURE_CHUNKS or (kind == b"eXIf" and png.is_sound(chunk)):
            yield bytes(chunk)


def _jpeg_parts(data: bytes) -> list[bytes]:
    kept, start = [], 2
    while b"\xff\xe0" <= data[start : start + 2] <= b"\xff\xef":  # the application segments
        segment = data[start : start + 2 + int.from_bytes(data[start + 2 : start + 4])]
        if segment[4:].startswith(_JPEG_NEEDED_SEGMENTS):
            kept.append(segment)
        start += len(segment)
    if not any(segment.startswith(b"Adobe", 4) for segment in kept):  # JFIF would overrule it
        kept.insert(0, _JFIF_72_DPI)
    return [data[:2], *kept, data[start:]]

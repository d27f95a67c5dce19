"""PNG keeps checksums of its pixels, which Pillow does not read."""

import zlib
from collections.abc import Iterator

from splicecore.imaging.formats.faults import fails_zlib_check


def chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """Each chunk's type, and all of the chunk: its length, type, contents and checksum."""
    start = 8
    while (kind := data[start + 4 : start + 8]).isalpha():
        chunk = memoryview(data)[start : start + 12 + int.from_bytes(data[start : start + 4])]
        yield kind, chunk
        start += len(chunk)


def is_sound(chunk: memoryview) -> bool:
    return zlib.crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:])


def is_damaged(data: bytes, pixels: int) -> bool:
    """Whether a picture of this many pixels fails both the chunks' checksums and zlib's own."""
    parts = [chunk for kind, chunk in chunks(data) if kind == b"IDAT"]
    if all(map(is_sound, parts)):
        return False
    packed = b"".join(chunk[8 : 8 + int.from_bytes(chunk[:4])] for chunk in parts)
    return fails_zlib_check(packed, pixels)

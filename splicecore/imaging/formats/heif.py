"""HEIC and AVIF list where each tile lies (ISO/IEC 14496-12). Decoders paint missing ones green."""

import io
from collections.abc import Iterator

from splicecore.imaging.formats.faults import ZEROED
from splicecore.messages import Message

_SUPPORTED = (b"hvc1", b"av01")
_UNSUPPORTED: dict[bytes, str | Message] = {
    b"avc1": "H.264",
    b"vvc1": "H.266",
    b"jpeg": "JPEG",
    b"j2k1": "JPEG 2000",
    b"unci": Message("files-coding-uncompressed"),
}


def is_damaged(data: bytes) -> bool:
    """Whether a tile runs past the end of the file, or holds zeros, which its coding never does."""
    index = _index(data)
    kinds = _item_kinds(index)
    return any(
        end > len(data) or data.find(ZEROED, start, end) >= 0
        for item, start, end in _extents(index.get(b"iloc", b""))
        if kinds.get(item) in _SUPPORTED
    )


def unsupported_coding(data: bytes) -> Message | None:
    kinds = set(_item_kinds(_index(data)).values())
    names = [name for kind, name in _UNSUPPORTED.items() if kind in kinds]
    if names and kinds.isdisjoint(_SUPPORTED):
        return Message("files-coding-within", coding=names[0], format="HEIF")
    return None


def _boxes(data: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    """Each box's type and contents."""
    while len(data) >= 8:
        size, header = int.from_bytes(data[:4]) or len(data), 8
        if size == 1:
            size, header = int.from_bytes(data[8:16]), 16
        yield bytes(data[4:8]), data[header:size]
        data = data[max(size, header) :]


def _index(data: bytes) -> dict[bytes, bytes]:
    """The boxes that describe the file's items, by type."""
    for kind, body in _boxes(memoryview(data)):
        if kind == b"meta":
            return {kind: bytes(contents) for kind, contents in _boxes(body[4:])}
    return {}


def _item_kinds(index: dict[bytes, bytes]) -> dict[int, bytes]:
    listing, kinds = memoryview(index.get(b"iinf", b"")), {}
    for _, entry in _boxes(listing[8 if any(listing[:1]) else 6 :]):
        end = 8 if bytes(entry[:1]) == b"\3" else 6  # of the item's number, by the entry's version
        kinds[int.from_bytes(entry[4:end])] = bytes(entry[end + 2 : end + 6])
    return kinds


def _extents(locations: bytes) -> Iterator[tuple[int, int, int]]:
    """Each item's number, with the start and end of each of its pieces in the file."""
    file = io.BytesIO(locations)

    def read(size: int) -> int:
        return int.from_bytes(file.read(size))

    version = read(4) >> 24
    offset_size, length_size = divmod(read(1), 16)
    base_size, index_size = divmod(read(1), 16)
    number_size = 2 if version < 2 else 4
    # No count is believed past the bytes that are there.
    for _ in range(min(read(number_size), len(locations))):
        item = read(number_size)
        method = read(2) & 0x0F if version else 0
        other_file, base, pieces = read(2), read(base_size), read(2)
        for _ in range(
            min(pieces, len(locations) - file.tell()) if length_size else min(pieces, 1)
        ):
            read(index_size if version else 0)
            start = base + read(offset_size)
            end = start + read(length_size)
            if not (method or other_file):
                yield item, start, end

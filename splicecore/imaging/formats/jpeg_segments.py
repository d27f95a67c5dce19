"""Walks a JPEG file, and keeps only what codes its first picture (ITU-T T.81, Annex B)."""

import re
from dataclasses import dataclass, field

BASELINE, EXTENDED, PROGRESSIVE = 0xC0, 0xC1, 0xC2
END_OF_IMAGE = 0xD9

_HUFFMAN_TABLES, _START_OF_SCAN, _JFIF, _ADOBE, _COMMENT = 0xC4, 0xDA, 0xE0, 0xEE, 0xFE
_FRAMES = set(range(0xC0, 0xD0)) - {_HUFFMAN_TABLES, 0xC8, 0xCC}
_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")  # neither a stuffed byte, a restart nor a filler
_PLAIN_JFIF = b"JFIF\0\1\1\0\0\1\0\1\0\0"
_SEQUENTIAL_SCAN = b"\0\x3f\0"  # all 64 coefficients, all their bits
_FEWEST_TELLING_COEFFICIENTS = 5  # fewer can be alike in a smooth gradient
# Samsung appends named blocks, and in panoramas it leaves out the end marker before them.
_SAMSUNG_BLOCK = re.compile(rb"\0\0..[\x04-\x7f]\0\0\0[A-Za-z]\w{3}", re.DOTALL)


@dataclass(frozen=True)
class Scan:
    coded: bytes = field(repr=False)
    zeros_can_be_flat: bool
    """Whether its codes let a long run of zero bytes stand for a plain area."""


@dataclass
class Stream:
    """A picture without the flaws round it, whose warnings would hide those that matter."""

    process: int = 0
    """The frame's marker, which tells how the picture is coded."""
    precision: int = 8
    scans: list[Scan] = field(default_factory=list)
    has_end_marker: bool = False
    lost_bytes: int = 0
    """Those between two scans that belong to no segment, as when a scan has lost its header."""
    _parts: list[bytes] = field(default_factory=list, repr=False)
    _unsent: dict[int, set[int]] = field(default_factory=dict)  # coefficients, by component
    _zero_symbols: dict[int, bytes] = field(default_factory=dict)  # by Huffman table

    @property
    def has_all_scans(self) -> bool:
        return bool(self.scans) and not any(self._unsent.values())

    def as_file(self) -> bytes:
        return b"".join([b"\xff\xd8", *self._parts, b"\xff\xd9"])

    def add_segment(self, marker: int, body: bytes) -> None:
        if marker in _FRAMES:
            self.process, self.precision = marker, body[0]
            self._unsent = {component: set(range(64)) for component in body[6::3]}
        elif marker == _HUFFMAN_TABLES:
            start = 0
            while start < len(body):  # a table's number, 16 counts of codes, and their symbols
                self._zero_symbols[body[start]] = body[start + 17 : start + 18]
                start += 17 + sum(body[start + 1 : start + 17])
        elif marker == _JFIF and body.startswith(b"JFIF\0"):
            body = _PLAIN_JFIF
        elif (_JFIF <= marker <= 0xEF and marker != _ADOBE) or marker == _COMMENT:
            return  # of the metadata, only JFIF's and Adobe's bear on the colours
        self._parts += [bytes([0xFF, marker]), (len(body) + 2).to_bytes(2), body]

    def add_scan(self, header: bytes, coded: bytes) -> None:
        if self.process in (BASELINE, EXTENDED):  # decoders ignore these, and Samsung writes zeros
            header = header[:-3] + _SEQUENTIAL_SCAN
        components, tables, (first, last, bits) = header[1:-3:2], header[2:-3:2], header[-3:]
        if bits & 0x0F == 0:
            for component in set(components) & set(self._unsent):
                self._unsent[component] -= set(range(first, last + 1))
        can_be_flat = all(self._zeros_can_be_flat(table, first, last) for table in tables)
        self.add_segment(_START_OF_SCAN, header)
        self._parts.append(coded)
        self.scans.append(Scan(coded, can_be_flat))

    def _zeros_can_be_flat(self, tables: int, first: int, last: int) -> bool:
        """Otherwise they set every coefficient from `first` to `last` alike, block after block."""
        symbol = self._zero_symbols.get(0x10 | tables & 0x0F)
        ends_block = bool(symbol and symbol[0] & 0x0F == 0)
        return ends_block or last - first < _FEWEST_TELLING_COEFFICIENTS - 1


def read_stream(data: bytes) -> Stream:
    """The first picture of a JPEG file, as far as the file goes."""
    stream, position = Stream(), 2
    while found := _MARKER.search(data, position):
        marker, start = found[0][1], found.end()
        stream.has_end_marker = marker == END_OF_IMAGE
        if stream.has_end_marker or stream.has_all_scans:
            break
        if stream.scans:
            stream.lost_bytes += found.start() - position
        position = start + max(int.from_bytes(data[start : start + 2]), 2)
        body = data[start + 2 : position]
        if position > len(data):
            break
        if marker == _START_OF_SCAN:
            end = _end_of_scan(data, position)
            stream.add_scan(body, data[position:end])
            position = end
        else:
            stream.add_segment(marker, body)
    return stream


def _end_of_scan(data: bytes, start: int) -> int:
    found = _MARKER.search(data, start)
    end = found.start() if found else len(data)
    lacks_end_marker = not found or found[0][1] != END_OF_IMAGE
    if lacks_end_marker and data.endswith(b"SEFT"):
        block = _SAMSUNG_BLOCK.search(data, start, end)
        return block.start() if block else end
    return end

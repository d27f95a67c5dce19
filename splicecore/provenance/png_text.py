"""A PNG file's text and EXIF. Pillow reaches those behind the pixels only by decoding them all."""

import zlib
from collections.abc import Iterator

from splicecore.imaging.formats import png

SIGNATURE = b"\x89PNG"

_KEYWORDS = {b"eXIf": "exif", b"tIME": "tIME"}
_MOST_TEXT_BYTES = 16_000_000


def entries(data: bytes) -> Iterator[tuple[str, bytes | None]]:
    """Each keyword with its unpacked value, or with None if that is damaged.

    EXIF comes as `exif`, and so do ImageMagick's hexadecimal profiles: `exif`, `iptc`, `xmp`.
    The time of the last change comes as `tIME`.
    """
    room = _MOST_TEXT_BYTES
    for kind, chunk in png.chunks(data):
        if kind in _KEYWORDS:
            yield _KEYWORDS[kind], bytes(chunk[8:-4])
        if kind not in (b"tEXt", b"zTXt", b"iTXt"):
            continue
        name, _, rest = bytes(chunk[8:-4]).partition(b"\0")
        keyword = name.decode("latin-1")
        try:
            value = _value(kind, rest, room)
            room -= len(value)
            if room < 0:
                raise ValueError("too much text")
            if keyword.startswith("Raw profile type "):
                keyword = keyword.removeprefix("Raw profile type ").lower().replace("app1", "exif")
                _name, _length, digits = value.strip().split(b"\n", 2)
                value = bytes.fromhex(digits.decode())
        except (ValueError, IndexError, zlib.error):
            yield keyword, None
        else:
            yield keyword, value


def _value(kind: bytes, rest: bytes, room: int) -> bytes:
    if kind == b"tEXt":
        return rest
    if kind == b"zTXt":
        return _unpacked(rest[1:], room)
    _language, _translated_keyword, text = rest[2:].split(b"\0", 2)
    return _unpacked(text, room) if rest[0] else text


def _unpacked(packed: bytes, room: int) -> bytes:
    """Stops one byte past the `room` that is left, however much more there is."""
    return zlib.decompressobj().decompress(packed, max(room, 0) + 1)

"""WebP has no checksum, and zeros are valid data in it: they stand for plain areas."""

import io

from PIL import Image

from splicecore.imaging.formats.faults import ZEROED

_SPARE_BYTES = 32  # more than an encoder writes past the last pixel


def is_lossless(data: bytes) -> bool:
    """Whether the first picture is coded without loss."""
    return _first_picture(data)[0] == b"VP8L"


def is_damaged(data: bytes) -> bool:
    """Whether zeros replaced some of the picture.

    A whole picture needs all of its bytes. Zeros go further than the data that they replaced, so
    the decoder of a damaged one finishes early.
    """
    kind, coded = _first_picture(data)
    if ZEROED not in coded or not _decodes(kind, coded[:-_SPARE_BYTES]):
        return False
    unpadded = coded.rstrip(b"\0")
    is_only_padded = ZEROED not in unpadded and _decodes(kind, unpadded + bytes(_SPARE_BYTES))
    return not is_only_padded


def _first_picture(data: bytes) -> tuple[bytes, bytes]:
    """Its chunk's type and contents."""
    position = 12
    while True:
        kind, start = data[position : position + 4], position + 8
        length = int.from_bytes(data[position + 4 : start], "little")
        if kind in (b"VP8 ", b"VP8L", b""):
            return kind, data[start : start + length]
        # An animation frame holds its picture's chunks after a 16-byte header.
        position = start + (16 if kind == b"ANMF" else length + length % 2)


def _decodes(kind: bytes, coded: bytes) -> bool:
    body = b"WEBP" + kind + len(coded).to_bytes(4, "little") + coded + bytes(len(coded) % 2)
    file = io.BytesIO(b"RIFF" + len(body).to_bytes(4, "little") + body)
    try:
        with Image.open(file, formats=["WEBP"]) as image:
            image.load()
    except (OSError, EOFError):
        return False
    return True

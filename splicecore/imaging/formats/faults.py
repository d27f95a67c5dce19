"""What the formats' checks have in common."""

import zlib

from splicecore.base.errors import UnreadablePhotoError
from splicecore.messages import Message

ZEROED = bytes(128)
"""What a failing card, or a download that stopped, leaves where data should be."""

DAMAGED = Message("files-damaged")

_STEP = 1 << 14  # unpacks to at most 17 MB


class DamagedError(UnreadablePhotoError):
    """Pixels are missing or wrong, although a decoder would give a picture."""

    def __init__(self, message: Message = DAMAGED) -> None:
        super().__init__(message)


def fails_zlib_check(packed: bytes, pixels: int) -> bool:
    """Whether the packed samples of so many pixels miss their checksum, which decoders skip."""
    unpacker, room = zlib.decompressobj(), 20 * pixels  # more than any layout takes
    try:
        for start in range(0, len(packed), _STEP):
            room -= len(unpacker.decompress(packed[start : start + _STEP]))
            if unpacker.eof or room < 0:
                break
    except zlib.error:
        return True
    return not unpacker.eof

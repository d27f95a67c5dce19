"""The settings that generators hide in the lowest bits of a PNG's pixels, column by column.

They outlast the sites that remove metadata. A signature of 15 letters is followed by the number of
bits, in 4 bytes, and then by the text. Only the columns that hold them are decoded.

Interlaced files are not read. Only `stealth_pnginfo` was tested on a generator's own file.
"""

import math
import struct
import zlib
from collections.abc import Iterator

import numpy as np
from PIL import Image

from splicecore.imaging.formats import png

_MODES = {2: "RGB", 6: "RGBA"}  # by PNG's colour type
_PLANES = {b"stealth_png": slice(3, 4), b"stealth_rgb": slice(0, 3)}
_SIGNATURE_BYTES, _HEAD_BYTES = 15, 19
_LONGEST_SIDE = 8192  # No generator writes more, and the rows must be unpacked whole.
_MOST_BYTES = 1_000_000
_PIECE_BYTES = 16_384


def hidden_text(data: bytes) -> bytes:
    """Empty if the file has none. Raises `ValueError` or `zlib.error` if the text is damaged."""
    width, height, depth, colours, interlaced = struct.unpack(">IIBBxxB", data[16:29].ljust(13))
    if depth != 8 or colours not in _MODES or interlaced or max(width, height) > _LONGEST_SIDE:
        return b""

    def lowest_bits(planes: slice, count: int) -> bytes:
        pixels = math.ceil(8 * count / (planes.stop - planes.start))
        size = math.ceil(pixels / max(height, 1)), min(pixels, height)
        corner = np.asarray(_top_left(data, _MODES[colours], width, size))
        return np.packbits(corner[..., planes].swapaxes(0, 1) & 1).tobytes()[:count]

    for start, planes in _PLANES.items():
        if planes.stop > len(_MODES[colours]):
            continue
        try:
            head = lowest_bits(planes, _HEAD_BYTES)
        except (ValueError, OSError, zlib.error):  # too small, or damaged in its pixels
            continue
        if head.startswith((start + b"info", start + b"comp")):
            length = int.from_bytes(head[_SIGNATURE_BYTES:]) // 8
            if length > _MOST_BYTES:
                raise ValueError("too much text")
            text = lowest_bits(planes, _HEAD_BYTES + length)[_HEAD_BYTES:]
            is_gzip = head.startswith(start + b"comp")
            return zlib.decompressobj(wbits=31).decompress(text, _MOST_BYTES) if is_gzip else text
    return b""


def _top_left(data: bytes, mode: str, width: int, size: tuple[int, int]) -> Image.Image:
    """PNG's filters look only left and up, so the starts of its first rows are a PNG's data too."""
    if size[0] > width:
        raise ValueError("too few pixels")
    whole, kept = (1 + len(mode) * columns for columns in (width, size[0]))
    rows = bytearray()
    unpacker, row = zlib.decompressobj(), b""
    for piece in _packed_pieces(data):
        while piece and not unpacker.eof:
            row += unpacker.decompress(piece, whole - len(row))
            piece = unpacker.unconsumed_tail
            if len(row) == whole:
                rows += row[:kept]
                row = b""
            if len(rows) == kept * size[1]:
                return Image.frombytes(mode, size, zlib.compress(rows, 0), "zip", mode)
    raise ValueError("too few rows")


def _packed_pieces(data: bytes) -> Iterator[bytes]:
    """The pixels' stream in small pieces, since zlib copies what is left of one at every row."""
    for kind, chunk in png.chunks(data):
        body = chunk[8:-4] if kind == b"IDAT" else b""
        for start in range(0, len(body), _PIECE_BYTES):
            yield bytes(body[start : start + _PIECE_BYTES])

"""TIFF is a wrapper round many codings, JPEG among them."""

import io
from collections.abc import Iterator
from itertools import islice
from typing import Any

from PIL import Image, ImageSequence, JpegImagePlugin, TiffImagePlugin
from PIL.ExifTags import Base

from splicecore.imaging.formats import jpeg
from splicecore.imaging.formats.faults import ZEROED, DamagedError, fails_zlib_check
from splicecore.imaging.photo import JpegCoding
from splicecore.messages import Message

_JPEG, _DEFLATE, _PACKBITS = 7, (8, 32946), 32773
_SUPPORTED = (*range(1, _JPEG + 1), *_DEFLATE, _PACKBITS, 32771, 32809, 34925, 50000)
_UNSUPPORTED = {
    **dict.fromkeys((33003, 33005, 34712), "JPEG 2000"),
    **dict.fromkeys((50002, 52546), "JPEG XL"),
    **dict.fromkeys((34927, 50001), "WebP"),
    **dict.fromkeys((34676, 34677), "LogLuv"),
    34661: "JBIG",
    34887: "LERC",
    34933: "PNG",
}
_REDUCED_COPY_OR_MASK = 0b101  # bits of NewSubfileType


def first_jpeg(data: bytes) -> bytes | None:
    """The first strip or tile as a JPEG file, if this is a TIFF file that is coded so."""
    if not data.startswith(tuple(TiffImagePlugin.PREFIXES)):
        return None
    return next(_jpeg_pieces(data, _tags(data)), None)


def jpeg_coding(data: bytes) -> JpegCoding | None:
    piece = first_jpeg(data)
    if piece is None:
        return None
    # Pillow turns a TIFF itself, and then forgets how.
    orientation = _tags(data).get(Base.Orientation, 1)
    with JpegImagePlugin.JpegImageFile(io.BytesIO(piece)) as image:
        return jpeg.coding(image, orientation if orientation in range(1, 9) else 1)


def is_damaged(data: bytes, pixels: int) -> bool:
    """Whether zeros replaced some of a strip, of which libtiff at most warns."""
    tags = _tags(data)
    compression = tags.get(Base.Compression)
    if compression == _JPEG:
        return any(_is_damaged_jpeg(piece) for piece in _jpeg_pieces(data, tags) if ZEROED in piece)
    strips = (data[start:end] for start, end in _extents(tags))
    if compression in _DEFLATE:
        most = max(pixels, tags.get(Base.TileWidth, 0) * tags.get(Base.TileLength, 0))
        return any(fails_zlib_check(strip, most) for strip in strips if ZEROED in strip)
    # PackBits puts a count before at most 128 bytes.
    return compression == _PACKBITS and any(2 * ZEROED in strip for strip in strips)


def piece_pixels(data: bytes) -> int:
    """The size of a strip or tile, which is decompressed whole; 0 if they are not compressed."""
    tags = _tags(data)
    if tags.get(Base.Compression, 1) == 1:
        return 0
    return int(tags[Base.ImageWidth] * tags[Base.ImageLength] // max(len(_offsets(tags)), 1))


def _is_damaged_jpeg(piece: bytes) -> bool:
    try:
        with Image.open(io.BytesIO(piece), formats=["JPEG"]) as image:
            jpeg.decode(piece, image.size, "CMYK" if image.mode == "CMYK" else "RGB")
    except (DamagedError, OSError):
        return True
    return False


def has_more_pages(image: TiffImagePlugin.TiffImageFile) -> bool:
    """Whether another picture follows that is neither a thumbnail nor a mask of the first."""
    try:
        for page in islice(ImageSequence.Iterator(image), 1, None):
            if not page.getexif().get(Base.NewSubfileType, 0) & _REDUCED_COPY_OR_MASK:
                return True
    except Exception:  # noqa: BLE001 - whatever is wrong with a later page, the first is good
        return True
    return False


def unsupported_coding(data: bytes) -> Message | None:
    tags = _tags(data)
    ends = [end for _, end in _extents(tags)]
    if not ends or max(ends) > len(data):
        return None
    compression = tags.get(Base.Compression, 1)
    if compression not in _SUPPORTED:
        coding = _UNSUPPORTED.get(compression, Message("files-coding-numbered", number=compression))
        return Message("files-coding-within", coding=coding, format="TIFF")
    try:
        TiffImagePlugin.TiffImageFile(io.BytesIO(data)).close()
    except SyntaxError as error:
        if "unknown pixel mode" in str(error):
            bits = _several(tags.get(Base.BitsPerSample, 1))
            return Message("files-coding-tiff-layout", samples=len(bits), bits=bits[0])
    return None


def _tags(data: bytes) -> TiffImagePlugin.ImageFileDirectory_v2:
    """Those of the first page."""
    tags = TiffImagePlugin.ImageFileDirectory_v2(data[: 16 if b"+" in data[2:4] else 8])
    file = io.BytesIO(data)
    file.seek(tags.next)
    tags.load(file)
    return tags


def _extents(tags: TiffImagePlugin.ImageFileDirectory_v2) -> list[tuple[int, int]]:
    """The start and end of each strip or tile. Equal tiles may share theirs."""
    starts = _offsets(tags)
    lengths = _several(tags.get(Base.StripByteCounts) or tags.get(Base.TileByteCounts, ()))
    return [
        (start, start + length)
        for start, length in dict(zip(starts, lengths, strict=False)).items()
    ]


def _offsets(tags: TiffImagePlugin.ImageFileDirectory_v2) -> tuple[int, ...]:
    return _several(tags.get(Base.StripOffsets) or tags.get(Base.TileOffsets, ()))


def _jpeg_pieces(data: bytes, tags: TiffImagePlugin.ImageFileDirectory_v2) -> Iterator[bytes]:
    if tags.get(Base.Compression) == _JPEG:
        tables = tags.get(Base.JPEGTables, b"\xff\xd8").removesuffix(b"\xff\xd9")
        yield from (tables + data[start + 2 : end] for start, end in _extents(tags) if end > start)


def _several(value: Any) -> tuple[int, ...]:
    return value if isinstance(value, tuple) else (value,)

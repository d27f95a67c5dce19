"""A picture of a PDF as a file: a JPEG byte for byte, and bare samples as a PNG of the same."""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from typing import Any

from PIL import Image, ImageChops
from pypdf.errors import LimitReachedError
from pypdf.filters import decode_stream_data
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    NullObject,
    StreamObject,
    read_object,
)

from splicecore.base.errors import PhotoError, PhotoTooLargeError, UnreadablePhotoError
from splicecore.imaging.formats.faults import fails_zlib_check
from splicecore.imaging.loading import open_image
from splicecore.messages import Message

_DAMAGED = Message("sources-picture-damaged")
_FILES = "/DCTDecode", "/JPXDecode"
_CHANNELS = {"/DeviceGray": 1, "/CalGray": 1, "/DeviceRGB": 3, "/CalRGB": 3, "/DeviceCMYK": 4}
_LOOKS = "/Subtype", "/Width", "/Height", "/BitsPerComponent", "/ColorSpace", "/Decode"
_MODES = {1: "L", 3: "RGB", 4: "CMYK"}
_PNG_COLOUR_TYPES = {1: 0, 3: 2}
_PNG_PREDICTORS = 10
_LONGEST_FIELDS = 2000
_INLINE_START = re.compile(rb"BI(?<!\wBI)\s{0,9}(?=/)")
_INLINE_FIELDS = re.compile(rb"(.{1,%d}?)\sID\s" % (2 * _LONGEST_FIELDS), re.DOTALL)
_INLINE_END = re.compile(rb"EI(?<=[\s>\xd9]EI)(?=\s+[Qq/\d]|\s*\Z)")
_SPELLED_OUT = {
    "/W": "/Width", "/H": "/Height", "/BPC": "/BitsPerComponent", "/CS": "/ColorSpace",
    "/F": "/Filter", "/DP": "/DecodeParms", "/D": "/Decode", "/IM": "/ImageMask", "/I": "/Indexed",
    "/G": "/DeviceGray", "/RGB": "/DeviceRGB", "/CMYK": "/DeviceCMYK", "/DCT": "/DCTDecode",
    "/Fl": "/FlateDecode", "/A85": "/ASCII85Decode", "/AHx": "/ASCIIHexDecode",
    "/LZW": "/LZWDecode", "/RL": "/RunLengthDecode", "/CCF": "/CCITTFaxDecode",
}  # fmt: skip


def entry(dictionary: Any, key: str) -> Any:
    """What it refers to. None if it is missing, or if there is no dictionary."""
    is_there = isinstance(dictionary, DictionaryObject) and key in dictionary
    value = dictionary[key] if is_there else None
    return None if isinstance(value, NullObject) else value


def size_of(picture: StreamObject) -> tuple[int, int] | None:
    width, height = entry(picture, "/Width"), entry(picture, "/Height")
    return (int(width), int(height)) if width and height and min(width, height) > 0 else None


def is_black_and_white(picture: StreamObject) -> bool:
    """As stencils and scans of text are."""
    is_stencil = getattr(entry(picture, "/ImageMask"), "value", False)
    return bool(is_stencil or entry(picture, "/BitsPerComponent") == 1)


def unpacked_size(picture: StreamObject) -> int:
    """The bytes of its samples, unless it stays packed as the file that it is."""
    width, height = size_of(picture) or (0, 0)
    return 0 if _last(picture, "/Filter") in _FILES else width * height * (_channels(picture) or 1)


def unpacked(stream: StreamObject) -> bytes:
    """Unlike `get_data`, it keeps no copy."""
    return decode_stream_data(stream) if entry(stream, "/Filter") else stream.get_data()


def lost() -> bytes:
    raise UnreadablePhotoError(_DAMAGED)


def as_file(picture: StreamObject) -> bytes:
    try:
        if _last(picture, "/Filter") in _FILES:
            return _positive(unpacked(picture), picture)
        image, file = _samples(picture), io.BytesIO()
        if isinstance(mask := entry(picture, "/SMask"), StreamObject):
            image = image.convert("RGB")
            image.putalpha(_samples(mask).convert("L").resize(image.size))
        image = image.convert("RGB") if image.mode == "CMYK" else image
        image.save(file, "PNG", compress_level=1)
        return file.getvalue()
    except (PhotoError, MemoryError):
        raise
    except (LimitReachedError, Image.DecompressionBombError) as error:
        raise PhotoTooLargeError(Message("sources-part-too-large")) from error
    except Exception as error:  # on damaged input, pypdf and Pillow raise a dozen unrelated types
        raise UnreadablePhotoError(_DAMAGED) from error


def inline_pictures(commands: bytes) -> Iterator[StreamObject]:
    """Those that lie among a page's commands. pypdf would parse all of these to find them."""
    at = 0
    while opening := _INLINE_START.search(commands, at):
        if not (start := _INLINE_FIELDS.match(commands, opening.end())):
            at = opening.end() + _LONGEST_FIELDS
            continue
        if not (end := _INLINE_END.search(commands, start.end())):
            return
        at = end.end()
        if re.search(rb"/W(idth)?\s+\d", start[1]):  # Text can hold the same letters.
            fields: Any = read_object(io.BytesIO(b"<<" + start[1] + b">>"), None)
            fields = {_in_full(key): _in_full(value) for key, value in fields.items()}
            fields[NameObject("/Subtype")] = NameObject("/Image")
            data = {"__streamdata__": commands[start.end() : end.start()]}
            yield StreamObject.initialize_from_dictionary(fields | data)


def _in_full(value: Any) -> Any:
    if isinstance(value, ArrayObject):
        return ArrayObject(map(_in_full, value))
    return NameObject(_SPELLED_OUT.get(value, value)) if isinstance(value, NameObject) else value


def _positive(file: bytes, picture: StreamObject) -> bytes:
    """A CMYK JPEG holds its inks inverted. One that a PDF holds otherwise would be a negative."""
    if _channels(picture) != 4 or (entry(picture, "/Decode") or [0])[0] == 1:
        return file
    with open_image(file) as image:
        if image.format != "JPEG" or image.mode != "CMYK":
            return file
        positive, tables = io.BytesIO(), getattr(image, "quantization", None)
        ImageChops.invert(image).save(positive, "JPEG", qtables=[tables[0]] if tables else None)
    return positive.getvalue()


def _samples(picture: StreamObject) -> Image.Image:
    size, channels = size_of(picture), _channels(picture)
    is_deflated = entry(picture, "/Filter") in ("/FlateDecode", ["/FlateDecode"])
    # pypdf would give what it could unpack, and the rest would look blank.
    if size is None or (is_deflated and fails_zlib_check(picture._data, size[0] * size[1])):
        raise UnreadablePhotoError(_DAMAGED)
    if _last(picture, "/Filter") in _FILES:
        return open_image(unpacked(picture))
    is_as_coded = (entry(picture, "/Decode") or [0])[0] == 0
    if not (channels and entry(picture, "/BitsPerComponent") == 8 and is_as_coded):
        return _unusual(picture)
    prediction = _last(picture, "/DecodeParms")
    is_png = (entry(prediction, "/Predictor") or 0) >= _PNG_PREDICTORS and (
        (entry(prediction, "/Columns"), entry(prediction, "/Colors") or 1) == (size[0], channels)
    )
    if is_deflated and is_png and channels in _PNG_COLOUR_TYPES:
        return open_image(_png(picture._data, *size, _PNG_COLOUR_TYPES[channels]))
    return Image.frombytes(_MODES[channels], size, unpacked(picture))


def _unusual(picture: StreamObject) -> Image.Image:
    """With a palette, special inks or another depth, which pypdf applies only after Flate."""
    fields = {key: value for key, value in picture.items() if key in _LOOKS}
    fields[NameObject("/Filter")] = NameObject("/FlateDecode")
    data = {"__streamdata__": zlib.compress(unpacked(picture), 1)}
    deflated = StreamObject.initialize_from_dictionary(fields | data)
    image: Image.Image = deflated.decode_as_image()
    return image


def _png(packed: bytes, width: int, height: int, colour_type: int) -> bytes:
    """Such rows are a PNG's own. pypdf would undo their prediction in Python, byte by byte."""
    header = struct.pack(">IIBBBBB", width, height, 8, colour_type, 0, 0, 0)
    chunks = b"IHDR" + header, b"IDAT" + packed, b"IEND"
    framed = ((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _channels(picture: StreamObject) -> int | None:
    """None for a palette or special inks."""
    space = entry(picture, "/ColorSpace")
    if isinstance(space, ArrayObject) and len(space) > 1 and space[0] == "/ICCBased":
        count = entry(space[1].get_object(), "/N")
        return count if count in _MODES else None
    name = space[0] if isinstance(space, ArrayObject) and space else space
    return _CHANNELS.get(name) if isinstance(name, str) else None


def _last(picture: StreamObject, key: str) -> Any:
    """Of a chain of filters, or of their settings."""
    value = entry(picture, key)
    return value[-1].get_object() if isinstance(value, ArrayObject) and value else value

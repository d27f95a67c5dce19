"""Tells from its bytes what a file is, so that a refusal can name the cause."""

import io
import re
from contextlib import suppress

from PIL import ExifTags, Image

from splicecore.imaging.formats import heif, jpeg, tiff
from splicecore.imaging.formats.faults import DAMAGED
from splicecore.messages import Message

RAW_EXTENSIONS = ("cr2", "cr3", "crw", "nef", "nrw", "arw", "dng", "raf", "orf", "rw2", "pef")

_PHOTO = re.compile(
    rb"\xff\xd8|\x89PNG|GIF8|RIFF....WEBP|BM....\0\0\0\0|....ftyp(?:hei|hev|mif|msf|avi)"
    rb"|II[*+]\0|MM\0[*+]|\xff\x4f\xff\x51|\0\0\0\x0cjP  ",
    re.DOTALL,
)
# Canon CR2, CR3 and CRW, Fujifilm, Olympus, Panasonic, Sigma, Minolta and Phase One.
_RAW = re.compile(
    rb"II\*\0....CR|....ftypcrx |II....HEAPCCDR|FUJIFILMCCD-RAW|IIR[OS]|MMOR|IIU\0|FOVb|\0MRM"
    rb"|II\*\0....IIII",
    re.DOTALL,
)
_SENSOR_LAYOUTS = (32803, 34892)  # PhotometricInterpretation: colour filter array, linear raw
_BMP_CODINGS = {b"\4\0\0\0": "JPEG", b"\5\0\0\0": "PNG"}
_OTHER_FORMATS: dict[bytes, str | Message] = {
    rb"\xff\x0a|\0\0\0\x0cJXL ": "JPEG XL",
    rb"8BPS": Message("files-coding-photoshop"),
}
_OTHERS = {
    rb"%PDF": Message("files-pdf"),
    rb"PK\x03\x04": Message("files-archive"),
    rb"\W{0,9}(?:EXTM3U|ffconcat|file '|playlist]|v=0\s)|.{0,200}<MPD": Message("files-playlist"),
    rb"(?:\xef\xbb\xbf)?\s*<": Message("files-web-page"),
    rb"....ftyp|\x1a\x45\xdf\xa3|RIFF....AVI ": Message("files-video"),
}


def starts_like_photo(head: bytes) -> bool:
    """Whether a file's first 32 bytes are those of a photo, camera RAW included."""
    return bool(_PHOTO.match(head) or _RAW.match(head))


def is_camera_raw(data: bytes) -> bool:
    """Whether this is sensor data. Pillow would open many such files, as their small preview."""
    if _RAW.match(data):
        return True
    if not data.startswith((b"II*\0", b"MM\0*")):
        return False
    tags = Image.Exif()
    tags.load_from_fp(io.BytesIO(data))
    starts_with_preview = tags.get(ExifTags.Base.NewSubfileType) == 1
    return (
        ExifTags.Base.DNGVersion in tags
        or tags.get(ExifTags.Base.PhotometricInterpretation) in _SENSOR_LAYOUTS
        or (starts_with_preview and ExifTags.Base.SubIFDs in tags)  # Nikon NEF, Sony ARW
    )


def why_unreadable(data: bytes) -> Message:
    """The cause and the remedy, for a file that could not be decoded."""
    formats = (name for signature, name in _OTHER_FORMATS.items() if re.match(signature, data))
    if coding := next(formats, None) or _unsupported_coding(data):
        return Message("files-unsupported", coding=coding)
    if _PHOTO.match(data):
        return DAMAGED
    for signature, advice in _OTHERS.items():
        if re.match(signature, data, re.DOTALL):
            return advice
    return Message("files-unknown")


def _unsupported_coding(data: bytes) -> Message | None:
    with suppress(Exception):  # a header that cannot be read to its end is a damaged one
        if data.startswith(b"\xff\xd8"):
            return jpeg.unsupported_coding(data)
        if data.startswith((b"II", b"MM")):
            return tiff.unsupported_coding(data)
        if data.startswith(b"ftyp", 4):
            return heif.unsupported_coding(data)
        if data.startswith(b"BM") and (coding := _BMP_CODINGS.get(data[30:34])):
            return Message("files-coding-within", coding=coding, format="BMP")
    return None

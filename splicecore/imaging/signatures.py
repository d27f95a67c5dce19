"""Tells from its bytes what a file is, so that a refusal can name the cause."""

import io
import re

from PIL import ExifTags, Image

RAW_EXTENSIONS = ("cr2", "cr3", "crw", "nef", "nrw", "arw", "dng", "raf", "orf", "rw2", "pef")

_PHOTO = re.compile(
    rb"\xff\xd8|\x89PNG|GIF8|RIFF....WEBP|BM....\0\0\0\0|....ftyp(?:hei|hev|mif|msf|avi)"
    rb"|II[*+]\0|MM\0[*+]",
    re.DOTALL,
)
# Canon CR2, CR3 and CRW, Fujifilm, Olympus, Panasonic, Sigma, Minolta and Phase One.
_RAW = re.compile(
    rb"II\*\0....CR|....ftypcrx |II....HEAPCCDR|FUJIFILMCCD-RAW|IIR[OS]|MMOR|IIU\0|FOVb|\0MRM"
    rb"|II\*\0....IIII",
    re.DOTALL,
)
_SENSOR_LAYOUTS = (32803, 34892)  # PhotometricInterpretation: colour filter array, linear raw
_OTHERS = {
    rb"%PDF": "This is a PDF document, not a photo. Ask for the photo's own file.",
    rb"PK\x03\x04": "This is a ZIP archive or an office document, not a photo. "
    "Take the photo out of it, or give a ZIP of photos to the Triage page.",
    rb"(?:\xef\xbb\xbf)?\s*<": "This is a web page or a drawing, not a photo. "
    'Open the picture in your browser and use "Save image as".',
    rb"....ftyp|\x1a\x45\xdf\xa3|RIFF....AVI ": "This is a video, not a photo. "
    "Only still photos can be checked.",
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


def why_unreadable(data: bytes) -> str:
    """The cause and the remedy, for a file that could not be decoded."""
    if _PHOTO.match(data):
        return (
            "This photo is damaged or incomplete (truncated), so it cannot be read. "
            "Download it again, or ask the sender for a fresh copy."
        )
    for signature, advice in _OTHERS.items():
        if re.match(signature, data, re.DOTALL):
            return advice
    return (
        "This file is not an image in a format that can be opened. "
        "Choose a JPEG, PNG, TIFF, WebP, HEIC, AVIF, BMP or GIF photo."
    )


def is_lossless_webp(data: bytes) -> bool:
    """Whether the first picture of a WebP file is coded without loss."""
    position = 12
    while (kind := data[position : position + 4]) not in (b"VP8 ", b"VP8L", b""):
        length = int.from_bytes(data[position + 4 : position + 8], "little")
        # An animation frame holds its picture's chunks after a 16-byte header.
        position += 8 + (16 if kind == b"ANMF" else length + length % 2)
    return kind == b"VP8L"

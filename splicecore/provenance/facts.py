"""What a file says about itself: its coding, its metadata and its Content Credentials."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar
from xml.etree import ElementTree

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from splicecore.base.arrays import ByteArray
from splicecore.base.printable import one_line
from splicecore.imaging import pixels
from splicecore.imaging.loading import open_image
from splicecore.imaging.photo import Photo
from splicecore.imaging.stripping import without_metadata
from splicecore.provenance.credentials import Credentials, declared_ai, read_credentials

T = TypeVar("T")

METADATA_CAVEAT = (
    "Missing metadata proves nothing: most websites and chat apps remove it. "
    "Metadata that is present is easy to change."
)
THUMBNAIL_HINT = "If it shows something that the photo does not, the photo was changed later."

_NOT_RECORDED = "Not recorded"
_LARGEST_THUMBNAIL = 2048


@dataclass(frozen=True, eq=False)
class FileFacts:
    details: dict[str, str]
    """Plain-text values by label. None of them tells where the photo was taken."""
    location: str
    credentials: Credentials
    thumbnail: ByteArray | None = field(repr=False)
    """The small copy that the camera or an editor embedded, upright."""

    def rows(self, with_location: bool) -> list[tuple[str, str]]:
        """Labels and plain-text values, for a page or a report."""
        location = (self.location or _NOT_RECORDED) if with_location else "Left out of this report"
        return [*self.details.items(), ("Location", location), *self.credentials.rows()]


def read_facts(data: bytes, photo: Photo) -> FileFacts:
    """The facts of the file that `photo` was loaded from. Damaged parts are left out and named."""
    damaged = []

    def attempt(part: str, read: Callable[[], T], otherwise: T) -> T:
        try:
            return read()
        except Exception:  # noqa: BLE001 - one damaged part must not hide the others
            damaged.append(part)
            return otherwise

    image = attempt("header", lambda: open_image(data), None) or open_image(without_metadata(data))
    with image:
        exif = attempt("EXIF", image.getexif, Image.Exif())
        shot: dict[int, Any] = attempt("camera settings", lambda: exif.get_ifd(IFD.Exif), {})
        position = attempt("GPS position", lambda: _position(exif.get_ifd(IFD.GPSInfo)), "")
        xmp: dict[str, list[str]] = attempt("XMP", lambda: _xmp_values(image), defaultdict(list))
        programs = [_text(exif.get(Base.Software)), image.info.get("Software")]
        thumbnail = attempt("thumbnail", lambda: _thumbnail(image, exif), None)

    make, model = _text(exif.get(Base.Make)), _text(exif.get(Base.Model))
    taken = _date(shot.get(Base.DateTimeOriginal), shot.get(Base.OffsetTimeOriginal))
    changed = _date(exif.get(Base.DateTime), shot.get(Base.OffsetTime))
    details = {
        **_coding(data, photo),
        "Camera": model if model.lower().startswith(make.lower()) else f"{make} {model}".strip(),
        "Taken": taken or _joined(xmp["DateTimeOriginal"] or xmp["DateCreated"]),
        "Last changed": changed or _joined(xmp["ModifyDate"]),
        "Software": _joined([*programs, *xmp["CreatorTool"], *xmp["softwareAgent"]]),
    }
    details = {label: value or _NOT_RECORDED for label, value in details.items()}
    if ai := declared_ai(xmp["DigitalSourceType"]):
        details["AI declared in metadata"] = f"Yes: {ai}"
    if damaged:
        details["Damaged metadata"] = ", ".join(damaged)
    place = [position, *xmp["Location"], *xmp["City"], *xmp["State"], *xmp["Country"]]
    return FileFacts(details, _joined(place), read_credentials(data, photo.format), thumbnail)


def _coding(data: bytes, photo: Photo) -> dict[str, str]:
    coding = {
        "SHA-256": photo.sha256,
        "Format": f"{photo.format}, {'lossy' if photo.lossy else 'lossless'}",
        "Size": f"{photo.width}×{photo.height} pixels, {len(data):,} bytes",
    }
    if photo.jpeg:
        coding["JPEG quality"] = f"About {photo.jpeg.quality} of 100 (estimated, last save only)"
    return coding


def _text(value: object) -> str:
    """An EXIF string. The standard says ASCII, Pillow reads Latin-1, and phones write UTF-8."""
    raw = value.encode("latin-1", "replace") if isinstance(value, str) else value
    if not isinstance(raw, bytes):
        return ""
    try:
        return one_line(raw.decode())
    except UnicodeDecodeError:
        return one_line(raw.decode("latin-1"))


def _date(stamp: object, zone: object) -> str:
    text = re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", _text(stamp))
    if not text.strip("0-: "):  # a camera whose clock was never set writes zeros or blanks
        return ""
    return f"{text} {_text(zone) or '(time zone not recorded)'}"


def _joined(values: list[Any]) -> str:
    return one_line("; ".join(dict.fromkeys(filter(None, map(one_line, values)))))


def _position(gps: Mapping[int, Any]) -> str:
    if GPS.GPSLatitude not in gps or GPS.GPSLongitude not in gps:
        return ""
    parts = []
    for tag, side in (
        (GPS.GPSLatitude, GPS.GPSLatitudeRef),
        (GPS.GPSLongitude, GPS.GPSLongitudeRef),
    ):
        degrees = sum(float(value) / 60**place for place, value in enumerate(gps[tag]))
        if math.isnan(degrees):  # a phone with no fix writes 0/0
            return ""
        parts.append(f"{degrees:.5f}° {_text(gps.get(side))}".strip())
    return ", ".join(parts)


def _xmp_values(image: Image.Image) -> defaultdict[str, list[str]]:
    """The values of each XMP property, by its name without the namespace."""
    values = defaultdict(list)
    if packet := image.info.get("xmp"):
        for element in ElementTree.fromstring(packet.rstrip(b"\0 \n")).iter():
            for name, value in (*element.items(), (element.tag, element.text or "")):
                if value.strip():
                    values[name.rpartition("}")[2]].append(value.strip())
    return values


def _thumbnail(image: Image.Image, exif: Image.Exif) -> ByteArray | None:
    if image.format == "HEIF":  # which keeps it as a second picture, already upright
        return pixels.upright_pixels(image, 1)[0] if image.draft(None, (1, 1)) else None
    tags = exif.get_ifd(IFD.IFD1) if "exif" in image.info and exif else {}
    if not tags.get(Base.JpegIFByteCount):
        return None
    start = tags[Base.JpegIFOffset]
    block = image.info["exif"].removeprefix(b"Exif\0\0")
    with open_image(block[start : start + tags[Base.JpegIFByteCount]]) as small:
        if max(small.size) > _LARGEST_THUMBNAIL:
            raise ValueError("too large for a thumbnail")
        orientation = exif.get(Base.Orientation)
        return pixels.upright_pixels(small, orientation if orientation in pixels.TURNS else 1)[0]

"""Who made a photo, of what, with what and where, from whichever kind of metadata records it."""

import math
import re
from collections.abc import Iterable
from typing import Literal

from PIL.ExifTags import GPS, Base

from splicecore.base.printable import one_line
from splicecore.provenance.metadata import Metadata
from splicecore.provenance.text import decoded, joined, passage

Field = Literal[
    "caption", "creator", "prompter", "credit", "title", "source", "copyright", "contact",
    "instructions", "comment",
]  # fmt: skip

# The numbers of the IPTC's fields.
_TITLE, _INSTRUCTIONS, _PROGRAM, _BYLINE, _HEADLINE = 5, 40, 65, 80, 105
_CREDIT, _SOURCE, _COPYRIGHT, _CONTACT, _CAPTION = 110, 115, 116, 118, 120
_SUBLOCATION, _CITY, _STATE, _COUNTRY, _COUNTRY_CODE = 92, 90, 95, 101, 100
_MOST_PROGRAMS = 8
# The standard's name, and then those of DJI's drones.
_LATITUDE = ("GPSLatitude", "GpsLatitude", "Latitude")
_LONGITUDE = ("GPSLongitude", "GpsLongitude", "GpsLongtitude", "Longitude")


def captions(metadata: Metadata) -> list[str]:
    return [
        *metadata.xmp["description"],
        *metadata.iptc[_CAPTION],
        metadata.tag(Base.ImageDescription),
        *metadata.xmp["ImageDescription"],
        metadata.texts.get("Description", ""),
    ]


def comments(metadata: Metadata) -> list[str]:
    return [
        metadata.user_comment,
        *metadata.xmp["UserComment"],
        metadata.texts.get("Comment", ""),
        _windows_text(metadata, Base.XPComment),
    ]


def creators(metadata: Metadata) -> list[str]:
    return [
        *metadata.xmp["creator"],
        *metadata.iptc[_BYLINE],
        metadata.tag(Base.Artist),
        *metadata.xmp["Artist"],
        metadata.texts.get("Author", ""),
        _windows_text(metadata, Base.XPAuthor),
    ]


def credits(metadata: Metadata) -> list[str]:
    return [*metadata.xmp["Credit"], *metadata.iptc[_CREDIT]]


def programs(metadata: Metadata) -> tuple[str, ...]:
    names = [
        metadata.tag(Base.Software),
        metadata.texts.get("Software", ""),
        *metadata.iptc[_PROGRAM],
        *metadata.xmp["CreatorTool"],
        *metadata.xmp["Software"],
        *metadata.xmp["History/softwareAgent"],
    ]
    return tuple(dict.fromkeys(filter(None, map(one_line, names))))[:_MOST_PROGRAMS]


def free_texts(metadata: Metadata) -> dict[Field, str]:
    """What people wrote into the file. Any of it can name a place or a source."""
    xmp, iptc, texts = metadata.xmp, metadata.iptc, metadata.texts
    titles = [*xmp["Headline"], *iptc[_HEADLINE], *xmp["title"], *iptc[_TITLE]]
    titles += [texts.get("Title", ""), _windows_text(metadata, Base.XPTitle)]
    rights = [*xmp["rights"], *iptc[_COPYRIGHT], metadata.tag(Base.Copyright)]
    ways = ("CiEmailWork", "CiTelWork", "CiUrlWork")
    contacts = [contact for way in ways for contact in xmp[f"CreatorContactInfo/{way}"]]
    found: dict[Field, list[str]] = {
        "caption": captions(metadata),
        "creator": creators(metadata),
        "prompter": xmp["AIPromptWriterName"],
        "credit": credits(metadata),
        "title": titles,
        "source": [*xmp["Source"], *iptc[_SOURCE]],
        "copyright": [*rights, texts.get("Copyright", "")],
        "contact": [*contacts, *iptc[_CONTACT]],
        "instructions": [*xmp["Instructions"], *iptc[_INSTRUCTIONS]],
        # Some cameras keep binary data in the comment.
        "comment": [text for text in comments(metadata) if "".join(text.split()).isprintable()],
    }
    return {field: text for field, values in found.items() if (text := _passages(values))}


def location(metadata: Metadata) -> str:
    """The coordinates and the names of the place."""
    position = ""
    with metadata.parsing("gps"):
        position = _exif_position(metadata)
    xmp, iptc = metadata.xmp, metadata.iptc
    names = [
        *(*xmp["Location"], *iptc[_SUBLOCATION], *xmp["City"], *iptc[_CITY]),
        *(*xmp["State"], *iptc[_STATE]),
        *(xmp["Country"] + iptc[_COUNTRY] or xmp["CountryCode"] + iptc[_COUNTRY_CODE]),
    ]
    for place in ("LocationCreated", "LocationShown"):
        for part in ("LocationName", "Sublocation", "City", "ProvinceState", "CountryName"):
            names += xmp[f"{place}/{part}"]
    for prefix in ("", "LocationCreated/", "LocationShown/"):
        position = position or _xmp_position(metadata, prefix)
    return joined([position, *names])


def _passages(values: Iterable[str]) -> str:
    """The values, less any that only repeats the start of another: IPTC cuts long ones short."""
    texts = list(dict.fromkeys(filter(None, map(passage, values))))[:20]
    whole = (t for t in texts if not any(other != t and other.startswith(t) for other in texts))
    return passage("; ".join(whole))


def _windows_text(metadata: Metadata, tag: int) -> str:
    value = metadata.exif.get(tag)
    return value.decode("utf-16-le", "replace").strip("\0") if isinstance(value, bytes) else ""


def camera(metadata: Metadata) -> str:
    """Its make and model. Generators put JSON into these fields, which names no camera."""
    names = (
        one_line(metadata.tag(tag)) or joined(metadata.xmp[tag.name])
        for tag in (Base.Make, Base.Model)
    )
    make, model = ("" if re.match(r"(\w+: ?)?[{\[]", name) else name for name in names)
    return model if model.lower().startswith(make.lower()) else f"{make} {model}".strip()


def _exif_position(metadata: Metadata) -> str:
    gps = metadata.gps
    if GPS.GPSLatitude not in gps or GPS.GPSLongitude not in gps:
        return ""
    return _position(
        (_degrees(gps[GPS.GPSLatitude]), one_line(decoded(gps.get(GPS.GPSLatitudeRef)))),
        (_degrees(gps[GPS.GPSLongitude]), one_line(decoded(gps.get(GPS.GPSLongitudeRef)))),
    )


def _xmp_position(metadata: Metadata, prefix: str) -> str:
    """XMP writes `48,51.5N` or `48,51,30N`, and some tools a signed decimal."""
    coordinates = []
    for names, sides in ((_LATITUDE, "NS"), (_LONGITUDE, "EW")):
        text = next((value for name in names for value in metadata.xmp[prefix + name]), "")
        number = r"\d{1,3}(?:\.\d+)?"
        if not (match := re.fullmatch(rf"([-+]?)({number}(?:,{number}){{0,2}}) ?([NSEW]?)", text)):
            return ""
        coordinates.append((_degrees(match[2].split(",")), match[3] or sides[match[1] == "-"]))
    return _position(*coordinates)


def _degrees(parts: Iterable[str | float]) -> float:
    return float(sum(float(part) / 60**place for place, part in enumerate(parts)))


def _position(*coordinates: tuple[float, str]) -> str:
    angles = [angle for angle, _ in coordinates]
    if any(map(math.isnan, angles)) or not any(angles):  # a phone with no fix writes 0/0, or 0
        return ""
    return ", ".join(f"{angle:.5f}° {side}".strip() for angle, side in coordinates)

"""Who made a photo, of what, when and where, from whichever kind of metadata records it."""

import math
import re
from collections.abc import Iterable

from PIL.ExifTags import GPS, Base

from splicecore.base.printable import one_line
from splicecore.provenance.metadata import Metadata
from splicecore.provenance.text import decoded, joined, passage

# The numbers of the IPTC's fields.
_TITLE, _INSTRUCTIONS, _DAY, _TIME, _DAY_DIGITISED, _TIME_DIGITISED = 5, 40, 55, 60, 62, 63
_PROGRAM, _BYLINE, _HEADLINE, _CREDIT, _SOURCE, _COPYRIGHT, _CAPTION = (
    65,
    80,
    105,
    110,
    115,
    116,
    120,
)
_SUBLOCATION, _CITY, _STATE, _COUNTRY, _COUNTRY_CODE = 92, 90, 95, 101, 100

_DATE = re.compile(
    r"(?P<year>\d{4})[-:/]?(?P<month>\d\d)[-:/]?(?P<day>\d\d)"
    r"(?:[T ]+(?P<hour>\d\d):?(?P<minute>\d\d)(?::?(?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?P<zone>Z|[-+]\d\d:?\d\d)?)?"
)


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


def credits(metadata: Metadata) -> list[str]:
    return [*metadata.xmp["Credit"], *metadata.iptc[_CREDIT]]


def programs(metadata: Metadata) -> list[str]:
    return [
        metadata.tag(Base.Software),
        metadata.texts.get("Software", ""),
        *metadata.iptc[_PROGRAM],
        *metadata.xmp["CreatorTool"],
        *metadata.xmp["Software"],
        *metadata.xmp["History/softwareAgent"],
    ]


def main_details(metadata: Metadata) -> dict[str, str]:
    """What a desk looks for in every file, by label. What is not recorded is empty."""
    xmp, iptc, texts = metadata.xmp, metadata.iptc, metadata.texts
    creators = [*xmp["creator"], *iptc[_BYLINE], metadata.tag(Base.Artist), *xmp["Artist"]]
    creators += [texts.get("Author", ""), _windows_text(metadata, Base.XPAuthor)]
    changed = [_exif_date(metadata, Base.DateTime, Base.OffsetTime), *xmp["ModifyDate"]]
    return {
        "Caption": _passages(captions(metadata)),
        "Creator": _passages(creators),
        "Credit": _passages(credits(metadata)),
        "Camera": _camera(metadata),
        "Taken": _taken(metadata),
        "Last changed": _dates(changed),
        "Software": joined(programs(metadata)),
    }


def further_details(metadata: Metadata) -> dict[str, str]:
    """What only some files record, by label."""
    xmp, iptc, texts = metadata.xmp, metadata.iptc, metadata.texts
    titles = [*xmp["Headline"], *iptc[_HEADLINE], *xmp["title"], *iptc[_TITLE]]
    titles += [texts.get("Title", ""), _windows_text(metadata, Base.XPTitle)]
    rights = [*xmp["rights"], *iptc[_COPYRIGHT], metadata.tag(Base.Copyright)]
    contacts = ("CiEmailWork", "CiTelWork", "CiUrlWork")
    found = {
        "Title": titles,
        "Source": [*xmp["Source"], *iptc[_SOURCE]],
        "Copyright": [*rights, texts.get("Copyright", "")],
        "Creator's contact": [way for key in contacts for way in xmp[f"CreatorContactInfo/{key}"]],
        "Instructions": [*xmp["Instructions"], *iptc[_INSTRUCTIONS]],
        # Some cameras keep binary data in the comment.
        "Comment": [text for text in comments(metadata) if "".join(text.split()).isprintable()],
    }
    return {label: text for label, values in found.items() if (text := _passages(values))}


def location(metadata: Metadata) -> str:
    """The coordinates and the names of the place."""
    position = ""
    with metadata.reading("GPS position"):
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


def _camera(metadata: Metadata) -> str:
    make = one_line(metadata.tag(Base.Make)) or joined(metadata.xmp["Make"])
    model = one_line(metadata.tag(Base.Model)) or joined(metadata.xmp["Model"])
    return model if model.lower().startswith(make.lower()) else f"{make} {model}".strip()


def _taken(metadata: Metadata) -> str:
    xmp = metadata.xmp
    taken = [
        _exif_date(metadata, Base.DateTimeOriginal, Base.OffsetTimeOriginal),
        *xmp["DateTimeOriginal"],
        *xmp["DateCreated"],
        _iptc_date(metadata, _DAY, _TIME),
    ]
    made = [
        _exif_date(metadata, Base.DateTimeDigitized, Base.OffsetTimeDigitized),
        *xmp["CreateDate"],
        *xmp["DateTimeDigitized"],
        _iptc_date(metadata, _DAY_DIGITISED, _TIME_DIGITISED),
        metadata.texts.get("Creation Time", ""),
    ]
    if dates := _dates(taken):
        return dates
    return (
        f"{dates}, recorded as the date that the file was made" if (dates := _dates(made)) else ""
    )


def _exif_date(metadata: Metadata, stamp: int, zone: int) -> str:
    return f"{metadata.tag(stamp)} {metadata.tag(zone).strip(': ')}"


def _iptc_date(metadata: Metadata, day: int, time: int) -> str:
    return " ".join(metadata.iptc[day][:1] and metadata.iptc[day][:1] + metadata.iptc[time][:1])


def _dates(stamps: list[str]) -> str:
    """The first date of each day that is named. Fields that disagree are a lead in themselves."""
    by_day: dict[str, str] = {}
    for date in filter(None, map(_date, stamps)):
        by_day.setdefault(date[:10], date)
    return joined(by_day.values())


def _date(stamp: str) -> str:
    text = one_line(stamp)
    if not re.match(r"[-: ]*[^-: 0]|0[1-9]", text):  # a clock never set writes zeros or blanks
        return ""
    if not (match := _DATE.fullmatch(text)):
        return text
    day = "-".join(match.group("year", "month", "day"))
    if not match["hour"]:
        return day
    time = ":".join(filter(None, match.group("hour", "minute", "second")))
    zone = re.sub(r"(\d\d)(\d\d)", r"\1:\2", (match["zone"] or "").replace("Z", "+00:00"))
    return f"{day} {time} {zone or '(time zone not recorded)'}"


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
    for name, sides in (("GPSLatitude", "NS"), ("GPSLongitude", "EW")):
        text = "".join(metadata.xmp[prefix + name][:1])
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

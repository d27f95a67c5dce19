"""When a photo was taken, made into a file and last changed, by whichever field records it."""

import re
from dataclasses import dataclass

from PIL.ExifTags import Base

from splicecore.base.printable import one_line
from splicecore.provenance.metadata import Metadata

_DAY, _TIME, _DAY_DIGITISED, _TIME_DIGITISED = 55, 60, 62, 63  # the numbers of the IPTC's fields
_DATE = re.compile(
    r"(?P<year>\d{4})[-:/]?(?P<month>0\d|1[0-2])[-:/]?(?P<day>[0-3]\d)"
    r"(?:[T ]+(?P<hour>\d\d):?(?P<minute>\d\d)(?::?(?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?P<zone>Z|[-+]\d\d:?\d\d)?)?"
)
_MOST_DAYS = 5


@dataclass(frozen=True)
class Moment:
    text: str
    """As `2024-02-29 18:30:05 +01:00`, or as much of that as is recorded."""
    lacks_zone: bool = False
    is_understood: bool = True
    """If not, `text` is whatever the file holds."""


def taken(metadata: Metadata) -> tuple[Moment, ...]:
    return _moments(
        _exif_date(metadata, Base.DateTimeOriginal, Base.OffsetTimeOriginal),
        *metadata.xmp["DateTimeOriginal"],
        *metadata.xmp["DateCreated"],
        _iptc_date(metadata, _DAY, _TIME),
    )


def made(metadata: Metadata) -> tuple[Moment, ...]:
    return _moments(
        _exif_date(metadata, Base.DateTimeDigitized, Base.OffsetTimeDigitized),
        *metadata.xmp["CreateDate"],
        *metadata.xmp["DateTimeDigitized"],
        _iptc_date(metadata, _DAY_DIGITISED, _TIME_DIGITISED),
        metadata.texts.get("Creation Time", ""),
    )


def changed(metadata: Metadata) -> tuple[Moment, ...]:
    return _moments(
        _exif_date(metadata, Base.DateTime, Base.OffsetTime), *metadata.xmp["ModifyDate"]
    )


def _exif_date(metadata: Metadata, stamp: int, zone: int) -> str:
    return f"{metadata.tag(stamp)} {metadata.tag(zone).strip(': ')}"


def _iptc_date(metadata: Metadata, day: int, time: int) -> str:
    return " ".join(metadata.iptc[day][:1] and metadata.iptc[day][:1] + metadata.iptc[time][:1])


def _moments(*stamps: str) -> tuple[Moment, ...]:
    """The first date of each day that is named. Fields that disagree are a lead in themselves."""
    by_day: dict[str, Moment] = {}
    for moment in filter(None, map(_moment, stamps)):
        by_day.setdefault(moment.text[:10], moment)
    return tuple(by_day.values())[:_MOST_DAYS]


def _moment(stamp: str) -> Moment | None:
    text = one_line(stamp)
    if not re.match(r"[-: ]*[^-: 0]|0[1-9]", text):  # a clock never set writes zeros or blanks
        return None
    if not (match := _DATE.fullmatch(text)):
        return Moment(text, is_understood=False)
    day = "-".join(match.group("year", "month", "day"))
    if not match["hour"]:
        return Moment(day)
    time = ":".join(filter(None, match.group("hour", "minute", "second")))
    zone = re.sub(r"(\d\d)(\d\d)", r"\1:\2", (match["zone"] or "").replace("Z", "+00:00"))
    return Moment(f"{day} {time} {zone}".strip(), lacks_zone=not zone)

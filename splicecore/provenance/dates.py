"""When a photo was taken, made into a file and last changed, by whichever field records it."""

import re
from dataclasses import dataclass, replace

from PIL.ExifTags import Base

from splicecore.base.printable import one_line
from splicecore.provenance.metadata import Metadata

_DAY, _TIME, _DAY_DIGITISED, _TIME_DIGITISED = 55, 60, 62, 63  # the numbers of the IPTC's fields
_DATE = re.compile(
    r"(?P<year>\d{4})[-:/]?(?P<month>0\d|1[0-2])[-:/]?(?P<day>[0-3]\d)"
    r"(?:[T ]+(?P<hour>\d\d):?(?P<minute>\d\d)(?::?(?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?P<zone>Z|[-+]\d\d:?\d\d)?)?"
)
_DATE_ONLY, _MINUTE = len("2024-02-29"), len("2024-02-29 18:30")
_MOST_DAYS = 5


@dataclass(frozen=True)
class Moment:
    text: str
    """As `2024-02-29 18:30:05`, or as much of that as is recorded."""
    has_time: bool = False
    zone: str = ""
    """As `+01:00`."""
    is_understood: bool = True
    """If not, `text` is whatever the file holds."""


@dataclass(frozen=True)
class Dates:
    """Of each, one for every day that is named. Fields that disagree are a lead in themselves."""

    taken: tuple[Moment, ...]
    made: tuple[Moment, ...]
    """When the file was made, which for a scan or an export is not when the photo was taken."""
    changed: tuple[Moment, ...]


def read_dates(metadata: Metadata) -> Dates:
    xmp = metadata.xmp
    taken = _moments(
        _exif_date(metadata, Base.DateTimeOriginal, Base.OffsetTimeOriginal),
        *xmp["DateTimeOriginal"],
        *xmp["DateCreated"],
        _iptc_date(metadata, _DAY, _TIME),
    )
    made = _moments(
        _exif_date(metadata, Base.DateTimeDigitized, Base.OffsetTimeDigitized),
        *xmp["CreateDate"],
        *xmp["DateTimeDigitized"],
        _iptc_date(metadata, _DAY_DIGITISED, _TIME_DIGITISED),
        metadata.texts.get("Creation Time", ""),
    )
    changed = _moments(
        _exif_date(metadata, Base.DateTime, Base.OffsetTime),
        *xmp["ModifyDate"],
        metadata.texts.get("tIME", ""),
    )
    # EXIF often lacks the zone that another field has for the same time of day.
    zoned = {moment.text[:_MINUTE]: moment for moment in (*changed, *made, *taken) if moment.zone}
    return Dates(*(_one_a_day(moments, zoned) for moments in (taken, made, changed)))


def _exif_date(metadata: Metadata, stamp: int, zone: int) -> str:
    return f"{metadata.tag(stamp)} {metadata.tag(zone).strip(': ')}"


def _iptc_date(metadata: Metadata, day: int, time: int) -> str:
    return " ".join(metadata.iptc[day][:1] and metadata.iptc[day][:1] + metadata.iptc[time][:1])


def _moments(*stamps: str) -> list[Moment]:
    return list(filter(None, map(_moment, stamps)))


def _one_a_day(moments: list[Moment], zoned: dict[str, Moment]) -> tuple[Moment, ...]:
    """The first of each day, or the first that has the time of day too."""
    by_day: dict[str, Moment] = {}
    for moment in sorted(moments, key=lambda moment: not moment.has_time):
        twin = zoned.get(moment.text[:_MINUTE], moment)
        by_day.setdefault(moment.text[:_DATE_ONLY], replace(moment, zone=moment.zone or twin.zone))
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
    return Moment(f"{day} {time}", has_time=True, zone=zone)

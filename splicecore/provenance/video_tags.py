"""A video's own tags, under the names that a photo's metadata has for the same things."""

import re
from collections.abc import Iterator
from itertools import islice

from splicecore.sources.video import opened_container

_APPLE, _ANDROID = "com.apple.quicktime.", "com.android."
_AS_XMP = {
    "make": "Make",
    "manufacturer": "Make",
    "model": "Model",
    "software": "CreatorTool",
    "encoder": "Software",
    "creationdate": "DateTimeOriginal",
    "date": "DateCreated",
    "creation_time": "CreateDate",
    "title": "title",
    "description": "description",
    "synopsis": "description",
    "artist": "creator",
    "author": "creator",
    "copyright": "rights",
    "location.name": "Location",
}
_POSITION = re.compile(r"([-+]\d\d(?:\.\d+)?)([-+]\d{3}(?:\.\d+)?)")  # ISO 6709, in degrees
_XMP_START, _XMP_END = b"<x:xmpmeta", b"</x:xmpmeta>"
_MOST_PACKETS, _LONGEST_PACKET = 4, 16_000_000


def tags(data: bytes) -> dict[str, str]:
    """By their names in lower case, which is how each kind of file spells them alike."""
    with opened_container(data) as container:
        found = dict(container.metadata)
    return {
        name.lower().removeprefix(_APPLE).removeprefix(_ANDROID): value
        for name, value in found.items()
    }


def as_xmp(tags: dict[str, str]) -> Iterator[tuple[str, str]]:
    yield from ((_AS_XMP[name], value) for name, value in tags.items() if name in _AS_XMP)
    if position := _POSITION.match(tags.get("location.iso6709") or tags.get("location", "")):
        yield from zip(("GPSLatitude", "GPSLongitude"), position.groups(), strict=True)


def xmp_packets(data: bytes) -> Iterator[bytes]:
    """Each kind of file has a place of its own for them, but all keep them as plain text."""
    for start in islice(re.finditer(_XMP_START, data), _MOST_PACKETS):
        if (end := data.find(_XMP_END, start.end(), start.end() + _LONGEST_PACKET)) > 0:
            yield data[start.start() : end + len(_XMP_END)]

"""The rows of File facts. Without `with_location`, none of them can name a place or a source."""

import hashlib
from collections.abc import Iterable

from splicecore.messages import say
from splicecore.provenance.dates import Moment
from splicecore.provenance.discretion import is_product_name
from splicecore.provenance.facts import FileFacts
from splicecore.provenance.statements import Statement
from splicecore.sources.source import clock

_ALWAYS_LISTED = ("caption", "creator", "credit", "camera", "taken", "changed", "software")
_MOST_PARTS = 5


def rows(facts: FileFacts, with_location: bool) -> list[tuple[str, str]]:
    """Labels and plain-text values, for a page or a report."""
    photo, metadata, statement = facts.photo, facts.origin.metadata, facts.origin.statement
    coding = {
        "sha256": photo.sha256,
        **({} if photo.time is None else _of_video(photo.file, photo.time)),
        "format": say("facts-format", format=photo.format, lossy=photo.lossy),
        "size": say("facts-size", width=photo.width, height=photo.height, bytes=facts.byte_count),
        "quality": say("facts-quality", quality=photo.jpeg.quality) if photo.jpeg else "",
    }
    taken, made = _dates(facts.dates.taken, with_location), _dates(facts.dates.made, with_location)
    recorded: dict[str, str] = {
        **{field: private(text, with_location) for field, text in facts.texts.items()},
        "camera": product(facts.camera, with_location),
        "taken": taken or (made and say("facts-date-of-making", dates=made)),
        "changed": _dates(facts.dates.changed, with_location),
        "software": _listed(product(name, with_location) for name in facts.programs),
        "prompt": private(statement.prompt if statement else "", with_location),
        "damaged": ", ".join(say(f"facts-part-{part}") for part in dict.fromkeys(metadata.damaged)),
    }
    # A field may lie in a part that could not be read, and is then not known to be missing.
    missing = say("facts-not-read" if metadata.text_is_damaged else "facts-none-found")
    values = {
        **coding,
        **dict.fromkeys(_ALWAYS_LISTED, missing),
        **{field: value for field, value in recorded.items() if value},
        "location": private(facts.location or missing, with_location),
    }
    return [(say(f"facts-row-{field}"), value) for field, value in values.items() if value]


def particulars(statement: Statement, with_location: bool) -> list[tuple[str, str]]:
    """Labels, and values in the file's own words."""
    shown = statement if with_location else statement.discreet()
    values = {
        "tool": shown.tool,
        "model": shown.model,
        "parts": ", ".join(shown.parts[:_MOST_PARTS]) + ", …" * (len(shown.parts) > _MOST_PARTS),
        "signer": shown.signer,
    }
    return [(say(f"origin-particular-{name}"), value) for name, value in values.items() if value]


def private(text: str, is_shown: bool) -> str:
    """Free text from the file, or the note that it was left out."""
    return text if is_shown or not text else say("facts-left-out")


def product(name: str, with_location: bool) -> str:
    """What stands where the name of a camera or a program belongs."""
    return private(name, with_location or is_product_name(name))


def _of_video(video: bytes, time: float) -> dict[str, str]:
    return {"frame": clock(time), "video": hashlib.sha256(video).hexdigest()}


def _dates(moments: Iterable[Moment], with_location: bool) -> str:
    return _listed(
        say("facts-no-zone", time=moment.text)
        if moment.has_time and not moment.zone
        else private(f"{moment.text} {moment.zone}".strip(), with_location or moment.is_understood)
        for moment in moments
    )


def _listed(values: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(values))

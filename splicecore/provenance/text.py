"""Text out of metadata, whose bytes and whose JSON may be of any shape."""

import json
from collections.abc import Iterable
from typing import Any

from splicecore.base.printable import one_line, printable

_LONGEST_PASSAGE = 2000  # the IPTC's limit for a caption


def decoded(value: object) -> str:
    """A string of EXIF or IPTC. The standards say ASCII, phones write UTF-8, and old tools 1252."""
    raw = value.encode("latin-1", "replace") if isinstance(value, str) else value
    if not isinstance(raw, bytes):
        return ""
    try:
        return raw.decode().strip("\0 ")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace").strip("\0 ")


def passage(value: object) -> str:
    """A caption or a prompt as one printable line. Anything but a string gives an empty one."""
    text = " ".join(value.replace("\0", " ").split()) if isinstance(value, str) else ""
    return printable(text if len(text) <= _LONGEST_PASSAGE else f"{text[:_LONGEST_PASSAGE]}…")


def joined(values: Iterable[object]) -> str:
    """The distinct values as one short line."""
    return one_line("; ".join(dict.fromkeys(filter(None, map(one_line, values)))))


def json_object(text: str) -> dict[str, Any]:
    """The object that `text` spells in JSON; empty if it is anything else."""
    try:
        return as_object(json.loads(text))
    except (ValueError, RecursionError):
        return {}


def as_object(node: object) -> dict[str, Any]:
    return node if isinstance(node, dict) else {}


def objects_in(node: object) -> list[dict[str, Any]]:
    """The objects in a JSON array; none if it is anything else."""
    return [item for item in node if isinstance(item, dict)] if isinstance(node, list) else []

"""Text that came from a file or its name, made safe to show."""

import re

# Control codes, bytes of a name that are not Unicode, and marks that reverse the reading order.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
_LONGEST_VALUE = 200


def printable(text: str) -> str:
    """`text` with each character that could steer a terminal or a page spelled as its escape."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def bare_name(path: str) -> str:
    """A file's own name, printable. Its folders could name a source."""
    return printable(re.split(r"[/\\]", path)[-1])


def one_line(value: object) -> str:
    """A metadata value as a short printable line; empty for None."""
    text = " ".join(("" if value is None else str(value)).replace("\0", " ").split())
    return printable(text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…")

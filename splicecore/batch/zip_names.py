"""The names inside a ZIP, whose encoding old tools and Windows leave unstated."""

import struct
import zipfile
import zlib
from collections.abc import Sequence

from splicecore.messages import Message

CODE_PAGES = {
    code_page: Message(f"zip-script-{code_page}")
    for code_page in (
        *("cp437", "cp850", "cp852", "cp866", "cp737", "cp857", "cp775", "cp720", "cp862"),
        *("cp874", "cp1258", "cp932", "cp936", "cp950", "cp949", "utf-8"),
    )
}
"""What Windows writes a ZIP's names in, by the language of the computer that made it."""

_STANDARD_CODE_PAGE = "cp437"  # what the ZIP format prescribes where nothing is stated
_UTF8_FLAG = 0x800
_UNICODE_PATH = 0x7075


def member_names(members: Sequence[zipfile.ZipInfo]) -> list[str | bytes]:
    """Each member's name as text, or as bytes if the ZIP does not say how to read it."""
    names = [_stated_name(member) for member in members]
    try:  # macOS and Linux write UTF-8 without setting the flag that says so
        return [name if isinstance(name, str) else name.decode() for name in names]
    except UnicodeError:
        return names


def spelled(name: str | bytes, code_page: str | None = None) -> str:
    """The name as text, with "/" between its folders."""
    if isinstance(name, bytes):
        name = name.decode(code_page or _STANDARD_CODE_PAGE, "replace")
    return name.replace("\\", "/")  # only now: that byte is also half of some Japanese letters


def _stated_name(member: zipfile.ZipInfo) -> str | bytes:
    if member.flag_bits & _UTF8_FLAG:
        return member.orig_filename
    raw = member.orig_filename.encode(_STANDARD_CODE_PAGE)
    # The checksum tells whether the file was renamed by a tool that does not know this field.
    header = struct.pack("<BI", 1, zlib.crc32(raw))
    field = _extra_field(member.extra, _UNICODE_PATH)
    if field.startswith(header) and field != header:
        return field.removeprefix(header).decode(errors="replace")
    return raw.decode() if raw.isascii() else raw


def _extra_field(extra: bytes, wanted: int) -> bytes:
    start = 0
    while start + 4 <= len(extra):
        kind, length = struct.unpack_from("<HH", extra, start)
        start += 4 + length
        if kind == wanted:
            return extra[start - length : start]
    return b""

"""The record of edits that Samsung's phones append to a file."""

import struct

EDIT_RECORD = "PhotoEditor_Re_Edit_Data"

_ENTRY = struct.Struct("<4xII")  # how far before the directory a field starts, and its length
_MOST_FIELDS = 256


def edit_record(data: bytes) -> bytes:
    """Its JSON; empty if the file has none.

    The trailer is a row of named fields, then a directory that starts with `SEFH`, its version and
    the number of fields, then the directory's length and `SEFT`.
    """
    if not data.endswith(b"SEFT"):
        return b""
    directory = len(data) - 8 - int.from_bytes(data[-8:-4], "little")
    if directory < 0 or not data.startswith(b"SEFH", directory):
        return b""
    (count,) = struct.unpack_from("<I", data, directory + 8)
    name = len(EDIT_RECORD).to_bytes(4, "little") + EDIT_RECORD.encode()
    for number in range(min(count, _MOST_FIELDS)):
        distance, length = _ENTRY.unpack_from(data, directory + 12 + number * _ENTRY.size)
        start = directory - distance
        if data.startswith(name, start + 4):
            return data[start + 4 + len(name) : start + length]
    return b""

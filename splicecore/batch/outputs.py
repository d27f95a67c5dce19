"""The files that `splicecheck analyze` writes. None is ever left half written."""

import errno
import hashlib
import os
import re
import stat
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path, PurePath
from types import TracebackType

from splicecore.batch.rows import CSV_HEADER, Row, csv_line
from splicecore.batch.tasks import Method, Product

_OWN_MAP = re.compile(r".*-[0-9a-f]{12}\.(check|gu|gg|box)-(map|mask)\.png")
_LONGEST_STEM = 48  # at 4 bytes a character, the whole name stays under 255 bytes
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in Indian scripts


class OutputError(Exception):
    """An output cannot be written. The message names the file and the cause."""

    def __init__(self, path: Path | str, error: OSError) -> None:
        super().__init__(f"cannot write {path}: {error.strerror or error}")


def safe_stem(photo: PurePath) -> str:
    """The photo's name without its ending, in characters that every file system takes."""
    stem = ""
    for character in photo.stem:
        is_mark = unicodedata.category(character).startswith("M") or character in _JOINERS
        if character.isalnum() or character in "-_" or (is_mark and stem[-1:] not in ("", " ")):
            stem += character
        elif not stem.endswith(" "):
            stem += " "
    return stem.replace(" ", "_")[:_LONGEST_STEM].strip("-_") or "photo"


def full_path(path: Path) -> Path:
    """One spelling for all the ways to a file. After a link, ".." is not the folder before it."""
    try:
        return Path(os.path.realpath(path.parent, strict=True), path.name)
    except OSError:
        return path.absolute()


def output_name(photo: Path, product: Product, method: Method) -> str:
    """A name that starts like the photo's and that no photo at another path gets."""
    stem = safe_stem(photo)
    tag = hashlib.sha256(os.fsencode(full_path(photo))).hexdigest()[:12]
    return f"{stem}-{tag}.html" if product == "report" else f"{stem}-{tag}.{method}-{product}.png"


def is_own_map(name: str) -> bool:
    """Whether an earlier run wrote this picture, which is then no photo to check."""
    return bool(_OWN_MAP.fullmatch(name))


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OutputError(folder, error) from error


def write_whole(path: Path, data: bytes) -> None:
    """Gives `path` all of `data`, or leaves it as it was."""
    partial = path.with_name(f".splicecheck-{os.getpid()}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        raise OutputError(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


class CsvFile:
    """A table on disk that holds only whole rows, whenever the run ends, and of one run only."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._length = 0

    def __enter__(self) -> "CsvFile":
        make_folder(self._path.parent)
        try:
            self._file = self._path.open("ab", buffering=0)  # emptied only once it is ours
        except OSError as error:
            raise OutputError(self._path, error) from error
        try:
            if stat.S_ISREG(os.fstat(self._file.fileno()).st_mode):  # not a pipe or a device
                _lock(self._file.fileno())
                self._file.truncate(0)
        except OSError as error:
            self._file.close()
            raise OutputError(self._path, error) from error
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._file.close()

    def add(self, row: Row) -> None:
        line = rest = (b"" if self._length else CSV_HEADER) + csv_line(row)
        try:
            while rest:  # a disk that is filling up takes a part, and fails only on the next try
                rest = rest[self._file.write(rest) :]
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(self._length)
            raise OutputError(self._path, error) from error
        self._length += len(line)


def _lock(descriptor: int) -> None:
    """Claims an open file until it is closed, or until this process dies."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, 2**31 - 2, os.SEEK_SET)  # past the rows, which stay readable
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # any other error is that of a network drive without locks
        if error.errno in (errno.EAGAIN, errno.EACCES):
            raise OSError("another run is writing it. Give --csv another name") from error

"""The files that the command writes. None is left half written, or replaces another kind."""

import errno
import hashlib
import os
import re
import stat
import sys
import unicodedata
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePath

from splicecore.batch.rows import Row, csv_header, csv_line
from splicecore.batch.tasks import Method, Product
from splicecore.messages import Message, say

_OWN_MAP = re.compile(r".*-[0-9a-f]{12}\.(check|gu|gg|box)-(map|mask)\.png")
_FEWEST_COLUMNS = 17  # up to format_version; later ones were added after it
_HEAD = 4096  # bytes, in which each kind of output shows what it is
_LONGEST_STEM = 48  # at 4 bytes a character, the whole name stays under 255 bytes
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in Indian scripts


class OutputError(Exception):
    """An output cannot be written. The message names the file and the cause."""

    def __init__(self, path: Path | Message, error: OSError) -> None:
        cause = error.strerror or str(error)
        super().__init__(Message("command-cannot-write", path=str(path), cause=cause))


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


def part_suffix(code: str | None) -> str:
    """What follows the stem for a picture within a file: "-page_2"."""
    return "-" + re.sub(r"\W+", "_", code) if code else ""


def full_path(path: Path) -> Path:
    """One spelling for all the ways to a file. After a link, ".." is not the folder before it."""
    try:
        return Path(os.path.realpath(path.parent, strict=True), path.name)
    except OSError:
        return path.absolute()


def output_name(photo: Path, product: Product, method: Method, part: str | None = None) -> str:
    """A name that starts like the photo's and that no photo at another path gets."""
    stem = safe_stem(photo) + part_suffix(part)
    tag = hashlib.sha256(os.fsencode(full_path(photo))).hexdigest()[:12]
    return f"{stem}-{tag}.html" if product == "report" else f"{stem}-{tag}.{method}-{product}.png"


def is_own_map(name: str) -> bool:
    """Whether an earlier run wrote this picture, which is then no photo to check."""
    return bool(_OWN_MAP.fullmatch(name))


def is_table(head: bytes) -> bool:
    """Whether it has our columns, or an earlier release's. One that a user added to is theirs."""
    columns, ours = (
        text.removeprefix(BOM_UTF8).partition(b"\r\n")[0].split(b",")
        for text in (head, csv_header())
    )
    return len(columns) >= _FEWEST_COLUMNS and columns == ours[: len(columns)]


def is_report(head: bytes) -> bool:
    return b'<meta name="splicecheck-report-format"' in head


def is_plot(head: bytes) -> bool:
    return b"window.PlotlyConfig" in head


def may_replace(path: Path, is_same_kind: Callable[[bytes], bool]) -> bool:
    """Whether `path` is free, an empty file, or an earlier output by its first bytes."""
    with _writing(path):
        if not path.is_file():
            return not path.exists()
        with path.open("rb") as file:
            head = file.read(_HEAD)
    return not head or is_same_kind(head)


def make_folder(folder: Path) -> None:
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    """Gives `path` all of `data`, or leaves it as it was."""
    partial = path.with_name(f".splicecheck-{os.getpid()}.part")
    try:
        with _writing(path):
            partial.write_bytes(data)
            partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()


class CsvFile:
    """A table on disk that holds only whole rows, whenever the run ends, and of one run only.

    An earlier table stays until this run has the row of a photo to put in its place.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._length = 0
        self._unwritten = bytearray(csv_header())
        self.holds_earlier_table = False

    def __enter__(self) -> "CsvFile":
        make_folder(self._path.parent)
        with _writing(self._path), ExitStack() as on_failure:
            self._file = on_failure.enter_context(self._path.open("ab", buffering=0))
            if stat.S_ISREG(os.fstat(self._file.fileno()).st_mode):  # not a pipe or a device
                _lock(self._file.fileno())
                self.holds_earlier_table = self._file.seek(0, os.SEEK_END) > 0
            if not self.holds_earlier_table:
                self._write()
            on_failure.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def add(self, row: Row, is_of_photo: bool = True) -> None:
        self._unwritten += csv_line(row)
        with _writing(self._path):
            if self.holds_earlier_table and is_of_photo:
                self._file.truncate(0)
                self.holds_earlier_table = False
            if not self.holds_earlier_table:
                self._write()

    def _write(self) -> None:
        length = self._length + len(self._unwritten)
        try:
            while self._unwritten:  # a disk that is filling up takes a part, and fails only next
                del self._unwritten[: self._file.write(self._unwritten)]
        except OSError:
            with suppress(OSError):
                self._file.truncate(self._length)
            raise
        self._length = length


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputError(path, error) from error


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
            raise OSError(say("command-table-in-use")) from error

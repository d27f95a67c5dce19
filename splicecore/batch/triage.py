"""One visitor's list of files to check, within fixed limits."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from splicecore.base.errors import PhotoError
from splicecore.batch import archive
from splicecore.batch.one_file import analyze
from splicecore.batch.rows import Row
from splicecore.batch.tasks import Task
from splicecore.reporting import overlay

MAX_FILES = archive.MAX_FILES
MAX_HELD_BYTES = 400_000_000

_TASK = Task(products=frozenset({"thumbnail"}))


@dataclass(eq=False)
class Entry:
    name: str
    read: Callable[[], bytes] = field(repr=False)
    row: Row | None = None
    """None until the file has been checked."""
    thumbnail: str | None = field(default=None, repr=False)
    """A data URI."""

    def check(self) -> None:
        """Keeps the row and a small picture. The decoded photo is freed at once."""
        if self.row is None:
            result = analyze(self.name, self.read, _TASK)
            if picture := result.products.get("thumbnail"):
                self.thumbnail = overlay.jpeg_uri(picture)
            self.row = result.row


@dataclass(eq=False)
class Triage:
    entries: list[Entry] = field(default_factory=list)
    held_bytes: int = 0
    """The size of the files as they were given: a ZIP stays packed."""
    refused: dict[str, list[str]] = field(default_factory=dict)
    """The names that the latest `add` left out, by the advice for them."""

    def add(self, files: Iterable[tuple[str, bytes]]) -> None:
        """Adds each named file that fits. Of a ZIP it adds all the files, or none."""
        self.refused = {}
        for name, data in files:
            try:
                self._add(name, data)
            except PhotoError as error:
                self.refused.setdefault(str(error), []).append(name)

    def _add(self, name: str, data: bytes) -> None:
        if self.held_bytes + len(data) > MAX_HELD_BYTES:
            raise _list_is_full(f"{MAX_HELD_BYTES / 1e6:.0f} MB")
        if archive.is_zip(data):
            added = [Entry(f"{name}/{inner}", read) for inner, read in archive.list_zip(data)]
        else:
            added = [Entry(name, lambda: data)]
        if len(self.entries) + len(added) > MAX_FILES:
            raise _list_is_full(f"{MAX_FILES} files")
        self.entries += added
        self.held_bytes += len(data)

    def waiting(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.row is None]

    def ranked(self) -> list[tuple[Entry, Row]]:
        """The checked files, most suspect first."""
        checked = [(entry, entry.row) for entry in self.entries if entry.row]
        return sorted(checked, key=lambda pair: pair[1].rank)


def _list_is_full(limit: str) -> PhotoError:
    return PhotoError(
        f"The list takes at most {limit}. Download the table and clear the list, "
        "or run `splicecheck analyze` on the folder."
    )

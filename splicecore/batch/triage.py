"""One visitor's list of files to check, within fixed limits."""

import uuid
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import splicecore
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.batch import archive, zip_names
from splicecore.batch.one_file import analyze, source_or_refusal
from splicecore.batch.rows import Row
from splicecore.batch.tasks import FileResult, Task
from splicecore.batch.urgency import Rank, rank_of
from splicecore.cases.additions import Additions
from splicecore.copies import wording as copies_wording
from splicecore.copies.grouping import Grouping
from splicecore.copies.ranking import best_first
from splicecore.copies.sketch import Sketch
from splicecore.messages import Message
from splicecore.rendering import heatmaps
from splicecore.sources.names import part_address
from splicecore.sources.source import Part, Source

MAX_FILES = archive.MAX_FILES
MAX_HELD_BYTES = 400_000_000
MAX_REFUSED = 500

_TASK = Task(products=frozenset({"thumbnail"}), with_places=False)


@dataclass(eq=False)
class Entry:
    name: str
    read: Callable[[], bytes] = field(repr=False)
    """Gives its file. One that was refused, or has a `part`, needs none."""
    row: Row | None = None
    """None until the file has been checked."""
    thumbnail: str | None = field(default=None, repr=False)
    """A data URI."""
    note: Message | None = None
    """What its row should say about the name."""
    sketch: Sketch | None = field(default=None, repr=False)
    copy_of: "Entry | None" = None
    """The first earlier file that shows the same picture."""
    strength: float = 0.0
    panels: tuple[Box, ...] | None = None
    """The user's crop that `row` was checked with."""
    key: str = field(default_factory=lambda: uuid.uuid4().hex)
    size: int = 0
    """The bytes that the list holds for it alone, which for a member of a ZIP are none."""
    source: Source | None = field(default=None, repr=False)
    """The video or the document that it is a picture of, once that has been opened."""
    part: Part | None = None

    @property
    def code(self) -> str | None:
        return self.part.code if self.part else None

    @property
    def label(self) -> Message | None:
        return self.part.label if self.part else None

    @property
    def address(self) -> str:
        return part_address(self.name, self.code)

    @property
    def is_frame(self) -> bool:
        return self.part is not None and self.part.time is not None

    def picture(self) -> Part:
        return self.part or Part(self.read())


class Compared(NamedTuple):
    """A copy against the best of its group."""

    words: Message
    differs: bool


@dataclass(eq=False)
class UnstatedNames:
    """The files of one ZIP that does not say how their names are encoded. The user has to."""

    zip_name: str
    names: dict[Entry, bytes]
    code_page: str | None = None
    key: str = field(default_factory=lambda: uuid.uuid4().hex)

    def choose(self, code_page: str | None) -> None:
        """Reads the names in one of `zip_names.CODE_PAGES`. None takes the choice back."""
        self.code_page = code_page
        for entry, name in self.names.items():
            entry.name = f"{self.zip_name}/{zip_names.spelled(name, code_page)}"
            entry.note = None if code_page else Message("triage-garbled-name")


@dataclass(eq=False)
class Triage:
    entries: list[Entry] = field(default_factory=list)
    held_bytes: int = 0
    """The size of the files as they were given: a ZIP stays packed."""
    unlisted: int = 0
    """How many files were refused after `MAX_REFUSED` others, and so have no row."""
    unstated_names: list[UnstatedNames] = field(default_factory=list)
    blind_spots: tuple[Message, ...] = ()
    _refused: list[Entry] = field(default_factory=list, repr=False)
    _grouping: Grouping[Entry] = field(default_factory=lambda: Grouping(MAX_FILES), repr=False)
    _compared: dict[tuple[Entry, Entry], Compared] = field(default_factory=dict, repr=False)

    def add(self, files: Iterable[tuple[str, bytes]]) -> None:
        """Adds each named file, and of a ZIP all its files. What cannot be added gets one row."""
        for name, data in files:
            try:
                self._add(name, data)
            except PhotoError as error:
                self.refuse(name, error.message)

    def add_source(self, name: str, source: Source) -> None:
        """Adds each picture of a video or a document that is open already."""
        if any(entry.source is source for entry in self.entries):
            return
        try:
            self._require_room(len(source.parts), source.size)
        except PhotoError as error:
            self.refuse(name, error.message)
        else:
            self.entries += _entries_of(name, source)
            self.held_bytes += source.size

    def refuse(self, name: str, cause: Message) -> None:
        """Gives a file that is not in the list a lasting row, so that nobody thinks it checked."""

        def read() -> bytes:
            raise PhotoError(cause)

        if len(self._refused) < MAX_REFUSED:
            self._refused.append(Entry(name, read, Row(name, error=cause)))
            self.entries.append(self._refused[-1])
        else:
            self.unlisted += 1

    def _add(self, name: str, data: bytes) -> None:
        self._require_room(0, len(data))
        if not archive.is_zip(data):
            self._extend([Entry(name, lambda: data, size=len(data))], len(data))
            return
        members = archive.list_zip(data)
        added = {
            Entry(f"{name}/{zip_names.spelled(inner)}", read): inner for inner, read in members
        }
        self._extend(list(added), len(data))
        if unstated := {entry: inner for entry, inner in added.items() if isinstance(inner, bytes)}:
            self.unstated_names.append(UnstatedNames(name, unstated))
            self.unstated_names[-1].choose(None)

    def _extend(self, added: list[Entry], size: int) -> None:
        self._require_room(len(added), size)
        self.entries += added
        self.held_bytes += size

    def _require_room(self, count: int, size: int) -> None:
        if self.held_bytes + size > MAX_HELD_BYTES:
            raise PhotoError(Message("triage-full-bytes", megabytes=MAX_HELD_BYTES / 1e6))
        if len(self.entries) - len(self._refused) + count > MAX_FILES:
            raise PhotoError(Message("triage-full-files", count=MAX_FILES))

    def follow_crops(self, additions: Mapping[str, Additions]) -> None:
        """A file whose crop the user has corrected waits again, so that it has one answer."""
        for entry in self.entries:
            added = additions.get(entry.row.sha256 or "") if entry.row else None
            if added is not None and added.panels != entry.panels:
                entry.row, entry.panels = None, added.panels

    def waiting(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.row is None]

    def check(self, entry: Entry) -> None:
        """Keeps its row, its group and a small picture. The decoded photo is freed at once.

        A video or a document gives way to an entry for each of its pictures, and those then wait.
        """
        if entry.row is not None or entry not in self.entries:
            return
        task = replace(_TASK, panels=entry.panels)
        source = entry.source or source_or_refusal(entry.name, entry.read, task)
        if isinstance(source, FileResult):
            self._let_go(entry, source.row)
        elif entry.part or source.kind == "photo":
            self._keep(
                entry, analyze(entry.name, entry.part or source.parts[0], task, source.notes)
            )
        else:
            self._unfold(entry, source)

    def _unfold(self, entry: Entry, source: Source) -> None:
        growth = source.size - entry.size
        try:
            self._require_room(len(source.parts) - 1, growth)
        except PhotoError as error:
            self._let_go(entry, Row(entry.name, error=error.message))
            return
        pictures, at = _entries_of(entry.name, source), self.entries.index(entry)
        self.entries[at : at + 1] = pictures
        self.held_bytes += growth
        for unstated in (each for each in self.unstated_names if entry in each.names):
            unstated.names = unstated.names | dict.fromkeys(pictures, unstated.names[entry])
            unstated.choose(unstated.code_page)

    def _let_go(self, entry: Entry, refusal: Row) -> None:
        self.held_bytes -= entry.size
        entry.row, entry.read, entry.size = refusal, bytes, 0

    def _keep(self, entry: Entry, result: FileResult) -> None:
        self.blind_spots = tuple(dict.fromkeys((*self.blind_spots, *result.blind_spots)))
        if picture := result.products.get("thumbnail"):
            entry.thumbnail = heatmaps.jpeg_uri(picture)
        if result.sketch and entry.sketch is None:
            entry.sketch, entry.copy_of = result.sketch, self._grouping.add(entry, result.sketch)
        entry.strength, entry.row = result.strength, result.row

    def groups(self) -> list[list[Entry]]:
        """The checked files by picture, each picture's best copy first.

        A picture ranks as its most pressing copy does.
        """
        copies: dict[Entry, list[Entry]] = {}
        for entry in (entry for entry in self.entries if entry.row):
            copies.setdefault(entry.copy_of or entry, []).append(entry)
        return sorted(map(_best_first, copies.values()), key=self._rank)

    def _rank(self, group: list[Entry]) -> Rank:
        differs = any(self.compared(entry, group[0]).differs for entry in group[1:])
        return min(rank_of(entry.row, entry.strength, differs) for entry in group if entry.row)

    def uncompared(self) -> list[tuple[Entry, Entry]]:
        """Each copy that has yet to be compared with the best of its group, and that best one."""
        pairs = ((entry, best) for best, *others in self.groups() for entry in others)
        return [pair for pair in pairs if pair not in self._compared]

    def compare(self, entry: Entry, best: Entry) -> None:
        if entry.is_frame or best.is_frame:  # What moved in between would count as a change.
            self._compared[entry, best] = Compared(Message("sources-other-moment"), False)
            return
        try:
            difference = splicecore.compare(entry.picture().photo(), best.picture().photo())
            words, differs = copies_wording.against_best(difference), bool(difference.regions)
        except Exception as error:  # noqa: BLE001 - no one pair may hold up the list
            words, differs = Message("triage-not-comparable", cause=str(error)), False
        self._compared[entry, best] = Compared(words, differs)

    def compared(self, entry: Entry, best: Entry) -> Compared:
        return self._compared.get((entry, best), Compared(Message("triage-not-compared"), False))


def _entries_of(name: str, source: Source) -> list[Entry]:
    return [Entry(name, bytes, source=source, part=part) for part in source.parts]


def _best_first(group: list[Entry]) -> list[Entry]:
    """A file that could not be opened has no sketch, and is a group of its own."""
    earliest_first = sorted(group, key=lambda entry: entry.copy_of is not None)
    return best_first({e: e.sketch.worth for e in earliest_first if e.sketch}) or group

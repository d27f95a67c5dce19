"""The visitor's Triage list, with their place in it. Home steps through it too."""

from dataclasses import dataclass, field

from splicecore.batch.sheet import Line, Selection, lines_of
from splicecore.batch.triage import Entry, Triage
from splicecore.messages import say
from ui.session import work
from ui.session.open_photo import Holder, OpenPhoto, open_part, open_photo
from ui.session.page_work import PageWork
from ui.session.state import all_additions

_SKETCH_BYTES = 35_000


@dataclass(eq=False)
class Listing:
    files: Triage = field(default_factory=Triage)
    selection: Selection = field(default_factory=Selection)
    opened: dict[Entry, str] = field(default_factory=dict)
    """The files that the visitor has looked at, each with its SHA-256."""
    place: Entry | None = None
    """The one that they opened last."""
    queue: list[Entry] = field(default_factory=list)
    """The photos as they were listed when the visitor left the list, so that none is skipped."""

    def __bool__(self) -> bool:
        return bool(self.files.entries)

    def lines(self) -> list[Line]:
        return lines_of(self.files, self.selection.order, all_additions())

    def open(self, entry: Entry) -> OpenPhoto:
        """On a PhotoError the open photo stays."""
        if entry.source and entry.part:
            opened = open_part(Holder(entry.name, entry.source), entry.part, is_from_list=True)
        else:
            data = work.run(say("triage-reading"), entry.read)
            opened = open_photo(entry.name, data, is_from_list=True)
        self.opened[entry], self.place = opened.sha256, entry
        return opened


@dataclass
class Listings(PageWork):
    current: Listing = field(default_factory=Listing)
    cleared: Listing = field(default_factory=Listing)
    wanted: Entry | None = None
    """The file that the visitor has stepped to, until it is open."""

    @property
    def bulk(self) -> int:
        return sum(
            files.held_bytes
            + sum(_SKETCH_BYTES + len(each.thumbnail or "") for each in files.entries)
            for files in (self.current.files, self.cleared.files)
        )

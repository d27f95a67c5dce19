"""The copy that the open photo is compared with."""

from dataclasses import dataclass

from splicecore.copies.comparison import Comparison, compare_copies
from splicecore.messages import say
from splicecore.sources.source import Part
from ui.session import work
from ui.session.held_photo import HeldPhoto, NamedBytes
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import kept


@dataclass
class Pairing(PageWork):
    other: HeldPhoto | None = None
    is_thumbnail: bool = False
    """Whether `other` came out of the open photo's own file."""
    comparison: Comparison | None = None
    """With `other`, once `compare` has made it."""
    arrival: NamedBytes | None = None
    """A file that is to become `other`, and is not open yet."""

    @property
    def photos(self) -> list[HeldPhoto | None]:
        return [self.other]

    @property
    def bulk(self) -> int:
        views = self.comparison.views if self.comparison else ()
        return sum(view.nbytes for view in views) + (len(self.arrival[1]) if self.arrival else 0)

    def open(
        self, name: str, data: bytes, is_thumbnail: bool = False, time: float | None = None
    ) -> None:
        """Make this file, or its frame, the second copy. On a PhotoError the previous one stays."""
        other = work.run(
            say("app-opening-other"), lambda: HeldPhoto.of(name, data, Part(data, time).photo())
        )
        self.other, self.is_thumbnail, self.comparison = other, is_thumbnail, None

    def compare(self, opened: OpenPhoto) -> None:
        """Make the comparison if it is missing. The job stores it, so a click does not lose it."""

        def compare(other: HeldPhoto) -> None:
            copies = opened.name, opened.photo, other.name, other.photo
            comparison = compare_copies(*copies, self.is_thumbnail)
            if self.other is other:
                self.comparison = comparison

        if self.other and self.comparison is None:
            work.run(say("copies-comparing"), compare, self.other)

    def remove(self) -> None:
        self.other = self.comparison = None


def pairing_of(opened: OpenPhoto) -> Pairing:
    return kept(Pairing, opened)

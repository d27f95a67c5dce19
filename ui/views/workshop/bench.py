"""What a visitor has set up on the splicing bench. It outlasts a change of tab, page or visit."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from splicecore.base.geometry import Box
from splicecore.cases.answers import Answer
from splicecore.synthesis.composites import Treatment
from splicecore.synthesis.workshop import Point
from ui.session.held_photo import HeldPhoto, NamedBytes
from ui.session.page_work import PageWork


@dataclass(frozen=True)
class Source:
    file: HeldPhoto
    area: Box
    preview: str
    credit: str = ""

    @property
    def size(self) -> tuple[int, int]:
        return self.file.width, self.file.height


@dataclass
class Side:
    """One of the two photos of a splice."""

    role: Literal["donor", "host"]
    choice: str
    """The key of a photo that comes with the app, or "own"."""
    spot: Point
    """As shares of the photo's width and height, so that it outlasts a change of photo."""
    own: Source | None = None
    arrival: NamedBytes | None = None
    """A file of the visitor's that is not open yet."""


class Try(NamedTuple):
    answer: Answer
    found: float | None
    """The part of the paste that the check outlines; None if it has no map."""


@dataclass
class Bench(PageWork):
    donor: Side = field(default_factory=lambda: Side("donor", "dogs", (0.41, 0.27)))
    host: Side = field(default_factory=lambda: Side("host", "stream", (0.7, 0.6)))
    width: int = 25
    height: int = 40
    """Of the piece, in percent."""
    blended: bool = True
    treatment: Treatment = field(default_factory=Treatment)
    paste: Hashable = None
    """What `tries` were made on."""
    tries: dict[Treatment, Try] = field(default_factory=dict)

    @property
    def photos(self) -> list[HeldPhoto]:
        return [side.own.file for side in (self.donor, self.host) if side.own]

    @property
    def bulk(self) -> int:
        return sum(len(side.arrival[1]) for side in (self.donor, self.host) if side.arrival)

    def __bool__(self) -> bool:
        return self != Bench()

    def record(self, paste: Hashable, result: Try) -> None:
        """Notes the result of the present treatment. A new paste starts a new list."""
        if paste != self.paste:
            self.paste, self.tries = paste, {}
        self.tries[self.treatment] = result


@dataclass
class Exercise(PageWork):
    number: int = 0
    """Which of the page's tabs is open."""

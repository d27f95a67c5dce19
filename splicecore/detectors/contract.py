"""What a detector is given, and what it gives back."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.checking.finding import Finding
from splicecore.checking.merging import numbered
from splicecore.copies.comparison import Comparison
from splicecore.imaging.photo import Photo
from splicecore.messages import Message
from splicecore.provenance.origin import Origin

Sign = Literal["ai", "editing"]


@dataclass(frozen=True, eq=False)
class Subject:
    """The picture under examination, and the work on it that detectors share."""

    photo: Photo
    origin: Origin
    finding: Finding
    """The check's. Its `panels` say where the photos lie in a screenshot or a collage."""
    comparison: Comparison | None = None

    def regions_in(self, places: Iterable[Box]) -> tuple[Region, ...]:
        """A region for each box, for evidence that has no scores."""
        pixels = self.photo.width * self.photo.height
        return numbered(Region(1, box, box.width * box.height / pixels, 1) for box in places)


@dataclass(frozen=True, eq=False)
class Evidence:
    """One thing that a detector found. No message but `details` may hold the file's own text."""

    kind: str
    """Its code for programs, such as "pasted"."""
    sign: Sign | None
    """What it is a sign of. With None it is told beside the answer, and accuses of nothing."""
    title: Message
    """Two or three words, for a button."""
    says: Message
    """What was found, in one sentence."""
    caveat: Message
    """Why that is not proof, in one sentence that can be published."""
    short_caveat: Message | None = None
    """The same in a dozen words, beside the picture. Evidence with measured rates needs none."""
    next_step: Message | None = None
    details: tuple[Message, ...] = ()
    """Further sentences for the page and the report. They are never published."""
    published: Message | None = None
    """`says` for readers who have not seen the app. By default a story quotes `says`."""
    fake: str | None = None
    """The key of `Detector.fakes` whose measured rates say what it is worth."""
    strength: float = math.inf
    """How far past its limit it is. What is read, and not estimated, has no limit."""
    regions: tuple[Region, ...] = ()
    """In the whole upright picture, numbered from 1. Empty if it concerns all of it."""
    map: ScoreMap | None = field(default=None, repr=False)
    """Gives the regions their outlines. Without one, their boxes are drawn."""


@dataclass(frozen=True, eq=False)
class Detector:
    key: str
    examine: Callable[[Subject], Iterable[Evidence]]
    """Gives nothing where it finds nothing, or where the picture is too poor for it."""
    fakes: Mapping[str, Message] = field(default_factory=dict)
    """The kinds of fake that it is measured on: each one's key in the store of rates, and its name
    in the plural, as in "about 4 in 10 pasted parts"."""

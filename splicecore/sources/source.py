"""What `open_source` answers."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from splicecore.base.errors import PhotoError
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.messages import Message
from splicecore.sources.kinds import Kind

THUMBNAIL_SIDE = 240


class NoPhotosError(PhotoError):
    """The file is sound, and holds nothing to check."""


class Place(NamedTuple):
    """Where a photo lies in a document."""

    unit: Literal["page", "slide"] | None
    """None in a Word file, whose pages depend on the program that shows it."""
    page: int = 0
    picture: int = 0
    """From 1, if the page alone does not tell it."""


@dataclass(frozen=True, eq=False)
class Part:
    """One picture of a file. It is decoded only by `photo`."""

    data: bytes = field(repr=False)
    """The photo's own file, or for a frame the whole video."""
    time: float | None = None
    """Of a frame, in seconds."""
    place: Place | None = None
    thumbnail: bytes = field(default=b"", repr=False)
    """A small JPEG. A plain photo has none."""
    error: Message | None = None
    """Why it could not be taken out of its document."""

    @property
    def code(self) -> str | None:
        """The same in every language: "0:04.200", "page 2", "slide 3, picture 2" or "picture 1"."""
        if self.place:
            unit, page, picture = self.place
            steps = [f"{unit} {page}" if unit else "", f"picture {picture}" if picture else ""]
            return ", ".join(filter(None, steps))
        return None if self.time is None else clock(self.time)

    @property
    def label(self) -> Message | None:
        """`code` in words."""
        if self.place:
            unit, page, picture = self.place
            where = Message(f"sources-{unit}", number=page) if unit else None
            which = Message("sources-picture", number=picture) if picture else None
            both = Message("sources-within", whole=where, part=which) if where and which else None
            return both or where or which
        return None if self.time is None else Message("sources-frame", time=clock(self.time))

    def photo(self) -> Photo:
        """Raises `PhotoError`, with the cause, if this picture cannot be opened."""
        if self.error:
            raise PhotoError(self.error)
        if self.time is None:
            return load_photo(self.data)
        from splicecore.sources.frames import load_frame

        return load_frame(self.data, self.time)


@dataclass(frozen=True, eq=False)
class Source:
    kind: Kind
    parts: tuple[Part, ...]
    """In the file's order, and never empty. Of a video, the sharpest frame of each shot."""
    notes: tuple[Message, ...] = ()
    """What the file holds that is not among `parts`."""
    passed_over: int = 0
    """How many logos, icons and drawings that is."""
    times: Sequence[float] = field(default=(), repr=False)
    """Of every frame of a video, in order."""
    previews: tuple[tuple[float, bytes], ...] = field(default=(), repr=False)
    """Small JPEGs from all along a video, each with its time."""

    @property
    def size(self) -> int:
        """The bytes that it holds."""
        files = {id(part.data): part.data for part in self.parts}.values()
        small = [part.thumbnail for part in self.parts] + [each for _, each in self.previews]
        return sum(map(len, (*files, *small))) + 8 * len(self.times)

    def frame(self, time: float, step: int = 0) -> Part:
        """The frame of a video that is nearest to `time` in seconds, or `step` frames from it.

        Raises:
            ValueError: If the file is no video.
        """
        if self.kind != "video":
            raise ValueError("Only a video has frames.")
        after = min(bisect_left(self.times, time), len(self.times) - 1)
        nearest = min(after, max(after - 1, 0), key=lambda at: abs(self.times[at] - time))
        found = self.times[min(max(nearest + step, 0), len(self.times) - 1)]
        listed = (part for part in self.parts if part.time == found)
        return next(listed, Part(self.parts[0].data, found))


def clock(seconds: float) -> str:
    """Minutes, seconds and thousandths, which tell any two frames apart: "1:04.200"."""
    minutes, rest = divmod(round(seconds * 1000), 60_000)
    return f"{minutes}:{rest / 1000:06.3f}"

"""The photo that the pages show, and opening and closing it."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from splicecore.base.geometry import Box
from splicecore.batch.outputs import part_suffix, safe_stem
from splicecore.messages import say
from splicecore.sources.kinds import kind_of
from splicecore.sources.names import part_name
from splicecore.sources.opening import open_source
from splicecore.sources.source import Part, Source
from splicecore.synthesis.examples import Example
from ui import layers
from ui.session import work
from ui.session.held_photo import HeldPhoto
from ui.session.page_work import PageWork
from ui.session.state import additions_to, forget, kept, work_on


class Holder(NamedTuple):
    """The video or the document that a picture lies in."""

    name: str
    source: Source


@dataclass(frozen=True, eq=False)
class OpenPhoto(HeldPhoto):
    backdrop: str = field(repr=False)
    """The photo as the browser gets it."""
    part: Part | None = field(default=None, repr=False)
    holder: Holder | None = field(default=None, repr=False)
    example: Example | None = None
    """The example whose button opened it."""
    is_from_list: bool = False
    """Whether a row of the Triage list opened it."""

    @property
    def size(self) -> int:
        return (self.holder.source.size if self.holder else len(self.data)) + len(self.backdrop)

    @property
    def area(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def stem(self) -> str:
        """What the names of this photo's downloads start with."""
        file = PurePosixPath(self.holder.name if self.holder else self.name)
        return safe_stem(file) + part_suffix(self.part.code if self.part else None)

    def is_beside(self, other: "OpenPhoto") -> bool:
        """Whether both are pictures of one video or document."""
        return self.holder is not None and self.holder == other.holder


@dataclass
class Easel(PageWork):
    current: OpenPhoto | None = None
    replaced: OpenPhoto | None = None
    """The one before it. The pages' work on that stays too, for the undo."""

    @property
    def photos(self) -> list[OpenPhoto | None]:
        return [self.current, self.replaced]

    @property
    def size(self) -> int:
        """A video or a document counts once."""
        current, replaced = self.current, self.replaced
        if current and replaced and current.is_beside(replaced):
            return current.size + len(replaced.backdrop)
        return super().size


def current_photo() -> OpenPhoto | None:
    return kept(Easel).current


def open_photo(
    name: str, data: bytes, *, example: Example | None = None, is_from_list: bool = False
) -> OpenPhoto:
    """Make this file, or its first picture, the current photo. On a PhotoError the last stays."""

    def load() -> OpenPhoto:
        source = open_source(data)
        first = next((part for part in source.parts if part.thumbnail), source.parts[0])
        holder = None if source.kind == "photo" else Holder(name, source)
        return _loaded(name, first, holder, example=example, is_from_list=is_from_list)

    opened = work.run(say("app-opening" if kind_of(data) == "photo" else "sources-opening"), load)
    _put_up(opened)
    return opened


def open_part(holder: Holder, part: Part, *, is_from_list: bool = False) -> OpenPhoto:
    """As `open_photo`, for a picture of a video or a document that is open already."""
    load = partial(_loaded, holder.name, part, holder, is_from_list=is_from_list)
    opened = work.run(say("app-opening"), load)
    _put_up(opened)
    return opened


def _loaded(name: str, part: Part, holder: Holder | None, **more: Any) -> OpenPhoto:
    photo = part.photo()
    more |= {"backdrop": layers.photo_layer(photo), "holder": holder, "part": part}
    return OpenPhoto.of(part_name(name, part.label), part.data, photo, **more)


def bring_back(key: str) -> None:
    """Undo the replacement of the photo with this key. The other one can be had back in turn."""
    replaced = kept(Easel).replaced
    if replaced and replaced.key == key:  # A double click must not undo the undo.
        _put_up(replaced)


def erase_replaced() -> None:
    easel = kept(Easel)
    _forget_work_on(easel.replaced)
    easel.replaced = None


def close_photo() -> None:
    """Erase the photo, the one before it, and the work on both. What the user added stays."""
    erase_replaced()
    _forget_work_on(current_photo())
    forget(Easel)


def _put_up(opened: OpenPhoto) -> None:
    easel = kept(Easel)
    if (previous := easel.current) and previous.key != opened.key:
        if easel.replaced and easel.replaced.key != opened.key:
            _forget_work_on(easel.replaced)
        previous.release()
        for page_work in work_on(previous):
            page_work.release()
        easel.replaced = previous
    easel.current, additions_to(opened).name = opened, opened.name


def _forget_work_on(photo: OpenPhoto | None) -> None:
    for page_work in work_on(photo) if photo else ():
        forget(type(page_work), photo)

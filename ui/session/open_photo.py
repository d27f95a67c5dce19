"""The photo that the pages show, and opening and closing it."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from splicecore.base.geometry import Box
from splicecore.batch.outputs import safe_stem
from splicecore.imaging.loading import load_photo
from splicecore.messages import say
from splicecore.synthesis.examples import Example
from ui import layers
from ui.session import work
from ui.session.held_photo import HeldPhoto
from ui.session.page_work import PageWork
from ui.session.state import additions_to, forget, kept, work_on


@dataclass(frozen=True, eq=False)
class OpenPhoto(HeldPhoto):
    backdrop: str = field(repr=False)
    """The photo as the browser gets it."""
    example: Example | None = None
    """The example whose button opened it."""
    is_from_list: bool = False
    """Whether a row of the Triage list opened it."""

    @property
    def size(self) -> int:
        return len(self.data) + len(self.backdrop)

    @property
    def area(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def stem(self) -> str:
        """What the names of this photo's downloads start with."""
        return safe_stem(PurePosixPath(self.name))


@dataclass
class Easel(PageWork):
    current: OpenPhoto | None = None
    replaced: OpenPhoto | None = None
    """The one before it. The pages' work on that stays too, for the undo."""

    @property
    def photos(self) -> list[OpenPhoto | None]:
        return [self.current, self.replaced]


def current_photo() -> OpenPhoto | None:
    return kept(Easel).current


def open_photo(
    name: str, data: bytes, *, example: Example | None = None, is_from_list: bool = False
) -> OpenPhoto:
    """Make this file the current photo. On a PhotoError the previous one stays."""

    def load() -> OpenPhoto:
        photo = load_photo(data)
        backdrop = layers.photo_layer(photo)
        return OpenPhoto.of(
            name, data, photo, backdrop=backdrop, example=example, is_from_list=is_from_list
        )

    opened = work.run(say("app-opening"), load)
    _put_up(opened)
    return opened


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

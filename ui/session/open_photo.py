"""The photo that the pages show, and opening and closing it."""

import uuid
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from splicecore.base.geometry import Box
from splicecore.batch.outputs import safe_stem
from splicecore.imaging.loading import load_photo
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
    key: str = field(default_factory=lambda: uuid.uuid4().hex)
    """Part of the key of each widget that must start afresh with a new photo."""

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

    @property
    def photos(self) -> list[OpenPhoto | None]:
        return [self.current]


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

    opened = work.run("Opening the photo", load)
    close_photo()
    kept(Easel).current, additions_to(opened).name = opened, name
    return opened


def close_photo() -> None:
    """Erase the photo and the pages' work on it. What the user added stays."""
    easel = kept(Easel)
    if closed := easel.current:
        for page_work in work_on(closed):
            forget(type(page_work), closed)
    easel.current = None

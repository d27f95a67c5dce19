"""All that a file says about itself: its coding, its metadata and its Content Credentials."""

from dataclasses import dataclass, field

from splicecore.base.arrays import ByteArray
from splicecore.imaging.photo import Photo
from splicecore.provenance import description
from splicecore.provenance.dates import Dates, read_dates
from splicecore.provenance.history import Step, read_history
from splicecore.provenance.origin import Origin, origin_of
from splicecore.provenance.thumbnails import embedded_thumbnail


@dataclass(frozen=True, eq=False)
class FileFacts:
    origin: Origin
    photo: Photo = field(repr=False)
    byte_count: int
    camera: str
    programs: tuple[str, ...]
    dates: Dates
    texts: dict[description.Field, str]
    location: str
    thumbnail: ByteArray | None = field(repr=False)
    """The small copy that the camera or an editor embedded, upright."""
    history: list[Step]

    @property
    def has_thumbnails(self) -> bool:
        pictures = (self.thumbnail, *(step.thumbnail for step in self.history))
        return any(picture is not None for picture in pictures)

    @property
    def parent_thumbnail(self) -> ByteArray | None:
        """Of the earliest file that the credentials say was opened to make this one."""
        found, child = None, 1
        for step in self.history:
            is_opened = step.ingredient and step.ingredient.relationship == "parentOf"
            if is_opened and step.used_in == child:
                child = step.number
                found = found if step.thumbnail is None else step.thumbnail
        return found


def read_facts(photo: Photo) -> FileFacts:
    """The facts of the file that `photo` was loaded from. Damaged parts are left out and named."""
    origin = origin_of(photo)
    metadata = origin.metadata
    return FileFacts(
        origin=origin,
        photo=photo,
        byte_count=len(photo.file),
        camera=description.camera(metadata),
        programs=description.programs(metadata),
        dates=read_dates(metadata),
        texts=description.free_texts(metadata),
        location=description.location(metadata),
        thumbnail=embedded_thumbnail(photo.file, metadata),
        history=read_history(origin),
    )

"""All that a file says about itself: its coding, its metadata and its Content Credentials."""

from dataclasses import dataclass, field

from splicecore.base.arrays import ByteArray
from splicecore.imaging.photo import Photo
from splicecore.provenance import description
from splicecore.provenance.history import Step, read_history
from splicecore.provenance.origin import Origin, read_origin
from splicecore.provenance.thumbnails import embedded_thumbnail

_NOT_RECORDED = "Not recorded"
_NOT_READ = "Not found, but some metadata is damaged"


@dataclass(frozen=True, eq=False)
class FileFacts:
    origin: Origin
    details: dict[str, str]
    """Plain-text values by label. The fields that hold the place are not among them."""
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

    def rows(self, with_location: bool) -> list[tuple[str, str]]:
        """Labels and plain-text values, for a page or a report."""
        location = self.location or _missing(self.origin)
        shown = location if with_location else "Left out of this report"
        return [*self.details.items(), ("Location", shown)]


def read_facts(data: bytes, photo: Photo) -> FileFacts:
    """The facts of the file that `photo` was loaded from. Damaged parts are left out and named."""
    origin = read_origin(data)
    metadata = origin.metadata
    location = description.location(metadata)
    thumbnail, history = embedded_thumbnail(data, metadata), read_history(origin)
    main = description.main_details(metadata)
    details = {
        **_coding(data, photo),
        **{label: value or _missing(origin) for label, value in main.items()},
        **description.further_details(metadata),
    }
    if metadata.damaged:
        details["Damaged metadata"] = ", ".join(dict.fromkeys(metadata.damaged))
    return FileFacts(origin, details, location, thumbnail, history)


def _missing(origin: Origin) -> str:
    """A field may lie in a part that could not be read, and is then not known to be missing."""
    return _NOT_READ if origin.metadata.text_is_damaged else _NOT_RECORDED


def _coding(data: bytes, photo: Photo) -> dict[str, str]:
    coding = {
        "SHA-256": photo.sha256,
        "Format": f"{photo.format}, {'lossy' if photo.lossy else 'lossless'}",
        "Size": f"{photo.width}×{photo.height} pixels, {len(data):,} bytes",
    }
    if photo.jpeg:
        coding["JPEG quality"] = f"About {photo.jpeg.quality} of 100 (estimated, last save only)"
    return coding

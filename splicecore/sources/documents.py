"""From the pictures that a document embeds to its `Source`, whatever the document's format."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from PIL import Image, ImageOps

from splicecore.base.errors import PhotoError, PhotoTooLargeError
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import MAX_COSTLY_PIXELS, open_image
from splicecore.messages import Message
from splicecore.sources import limits
from splicecore.sources.kinds import Kind
from splicecore.sources.logos import is_icon, is_logo
from splicecore.sources.source import THUMBNAIL_SIDE, NoPhotosError, Part, Place, Source

_SAMPLE_SIDE = 2 * THUMBNAIL_SIDE


@dataclass(frozen=True)
class Embedded:
    size: tuple[int, int] | None
    """As its header states it. None if that cannot be read."""
    read: Callable[[], bytes]
    """Gives it as a file, or raises `PhotoError`."""
    page: int | None = None


@dataclass
class Contents:
    """All that a document holds besides its text, each thing once."""

    pictures: list[Embedded]
    unit: Literal["page", "slide"] | None = None
    drawings: int = 0
    """Pictures that cannot be photos, by their format or by their place in a template."""
    links: int = 0
    attachments: int = 0


def source_of(kind: Kind, contents: Contents) -> Source:
    """Past a limit, the document is refused before any picture is decoded."""
    large = [each for each in contents.pictures if not (each.size and is_icon(*each.size))]
    _require_limits(large)
    parts: list[Part] = []
    seen: set[bytes] = set()
    passed_over = contents.drawings + len(contents.pictures) - len(large)
    for picture in large:
        place = Place(contents.unit, picture.page) if picture.page else Place(None)
        try:
            data = picture.read()
        except PhotoError as error:
            parts.append(Part(b"", place=place, error=error.message))
            continue
        if (digest := hashlib.sha256(data).digest()) in seen:
            continue
        seen.add(digest)
        sample = _sample(data)
        if sample and picture.size and is_logo(np.asarray(sample), max(picture.size)):
            passed_over += 1
        else:
            parts.append(Part(data, place=place, thumbnail=_thumbnail(sample) if sample else b""))
    counts = {"logos": passed_over, "links": contents.links, "attachments": contents.attachments}
    notes = tuple(Message(f"sources-left-{what}", count=n) for what, n in counts.items() if n)
    if not parts:
        cause = Message("sources-no-photos")
        for note in notes:
            cause = Message("origin-in-turn", before=cause, after=note)
        raise NoPhotosError(cause)
    return Source(kind, _numbered(parts), notes, passed_over)


def require_at_most(count: int, what: Literal["pages", "photos", "items", "bytes"]) -> None:
    most = {
        "pages": limits.MAX_PAGES,
        "photos": limits.MAX_PHOTOS,
        "items": limits.MAX_ITEMS,
        "bytes": limits.MAX_UNPACKED_BYTES,
    }[what]
    if count > most:
        limit = most / 1e9 if what == "bytes" else most
        raise PhotoTooLargeError(Message(f"sources-too-many-{what}", limit=limit))


def _require_limits(pictures: Sequence[Embedded]) -> None:
    require_at_most(len(pictures), "photos")
    if sum(each.size[0] * each.size[1] for each in pictures if each.size) > (
        most := limits.MAX_DOCUMENT_PIXELS
    ):
        raise PhotoTooLargeError(Message("sources-too-many-pixels", limit=most // 10**6))


def _sample(data: bytes) -> Image.Image | None:
    """Some of its pixels, upright, as RGBA. None leaves it to the loader to name the fault."""
    try:
        with open_image(data) as image:
            image.draft("RGB", (_SAMPLE_SIDE, _SAMPLE_SIDE))
            if image.width * image.height > MAX_COSTLY_PIXELS:
                return None
            image.thumbnail((_SAMPLE_SIDE,) * 2, Image.Resampling.NEAREST, reducing_gap=None)
            if image.mode.startswith(("I", "F")):  # Pillow would clip their deep greys to white.
                return None
            return ImageOps.exif_transpose(image).convert("RGBA")
    except Exception:  # noqa: BLE001 - the decoders raise a dozen unrelated types
        return None


def _thumbnail(sample: Image.Image) -> bytes:
    sample.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    on_white = Image.alpha_composite(Image.new("RGBA", sample.size, "white"), sample)
    return encode(np.asarray(on_white.convert("RGB")), "JPEG", quality=70)


def _numbered(parts: list[Part]) -> tuple[Part, ...]:
    """The pictures that share a page, and those that have none."""
    totals, counted = Counter(part.place for part in parts), Counter[Place]()
    numbered = []
    for part in parts:
        assert part.place
        counted[part.place] += 1
        is_alone = part.place.unit and totals[part.place] == 1
        place = part.place._replace(picture=0 if is_alone else counted[part.place])
        numbered.append(replace(part, place=place))
    return tuple(numbered)

"""The small pictures that a file holds beside its main one."""

import base64
import io

import numpy as np
import pillow_heif
from PIL.ExifTags import Base

from splicecore.base.arrays import ByteArray
from splicecore.imaging import pixels
from splicecore.imaging.loading import open_image
from splicecore.provenance.metadata import Metadata

_KEPT_SIDE = 1024  # Enough to compare the photo with.
_MOST_PIXELS = 16_000_000


def embedded_thumbnail(data: bytes, metadata: Metadata) -> ByteArray | None:
    """The copy that the camera or an editor embedded, upright. Damage is noted in `metadata`."""
    with metadata.parsing("thumbnail"):
        if metadata.format == "HEIF" and (thumbnail := _heif_thumbnail(data)) is not None:
            return thumbnail
        in_xmp = "".join(metadata.xmp["Thumbnails/image"][:1])
        if file := metadata.thumbnail or base64.b64decode(in_xmp):
            return decode_thumbnail(file, metadata.exif.get(Base.Orientation))
    return None


def decode_thumbnail(file: bytes, orientation: object = 1) -> ByteArray:
    """Its pixels, reduced if large. A damaged file raises whatever its decoder raises."""
    with open_image(file) as image:
        _check_size(*image.size)
        image.thumbnail((_KEPT_SIDE, _KEPT_SIDE))
        turn = orientation if isinstance(orientation, int) and orientation in pixels.TURNS else 1
        return pixels.upright_pixels(image, turn)[0]


def _heif_thumbnail(data: bytes) -> ByteArray | None:
    # Pillow's `draft` would withhold the thumbnail of another crop, which is the telling one.
    file = pillow_heif.open_heif(io.BytesIO(data))
    picture = file[file.primary_index]
    if not picture.info["thumbnails"]:
        return None
    thumbnail = picture.get_thumbnail(0)
    _check_size(*thumbnail.size)
    image = thumbnail.to_pillow()
    image.thumbnail((_KEPT_SIDE, _KEPT_SIDE))
    return np.asarray(image.convert("RGB"))


def _check_size(width: int, height: int) -> None:
    if width * height > _MOST_PIXELS:
        raise ValueError("too large for a thumbnail")

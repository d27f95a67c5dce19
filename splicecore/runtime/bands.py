"""Kinds of copy, by the worst that a picture has been through: its size, and every save.

A further step must never make a copy look better. Size cannot, and each grade has one rate, so only
a coarse save that turns invisible can. Saves are therefore read from the pixels as well as from the
file, and by marks that are theirs alone: a measure of grain would rise as a photo is shrunk.
"""

from typing import Literal

from splicecore.cells.lossy_marks import has_palette, has_webp_grid
from splicecore.cells.saves import worst_quality
from splicecore.imaging.photo import Photo

BANDS = ("lossless", "high", "medium", "low", "other", "rescaled", "small")
"""The message check-band-CODE names each."""
VIDEO = "video"
"""The band of a video's frame. No benchmark has any, so it is not among `BANDS`."""

Grade = Literal["good", "worn"]
GRADES: tuple[Grade, ...] = ("good", "worn")
"""Best first. A further save can turn one band of a grade into another, so they share one rate."""

SMALL_PIXELS = 250_000
_MEDIUM_QUALITY, _HIGH_QUALITY = 85, 93


def band_of(photo: Photo) -> str:
    return photo.derived(_band)


def grade_of(band: str) -> Grade:
    return "good" if band in ("lossless", "high", "medium") else "worn"


def band_within_picture(own: str) -> str:
    """The band of a photo in a screenshot or a collage. Putting it there has rescaled it."""
    return own if own in ("small", "low", VIDEO) else "rescaled"


def _band(photo: Photo) -> str:
    if photo.time is not None:
        return VIDEO
    if photo.height * photo.width < SMALL_PIXELS:
        return "small"
    if _has_compact_format(photo):
        return "other"
    quality = worst_quality(photo)
    if quality is not None and quality < _MEDIUM_QUALITY:
        return "low"
    if photo.format == "HEIF":  # Phones write it, and no platform makes its copies in it.
        return "high"
    if has_palette(photo.rgb) or has_webp_grid(photo.rgb):
        return "other"
    if quality is None:
        return "lossless"
    return "high" if quality >= _HIGH_QUALITY else "medium"


def _has_compact_format(photo: Photo) -> bool:
    """A GIF loses only colours, of which a grey photo has none to lose, so its pixels decide."""
    return photo.lossy and not photo.jpeg and photo.format not in ("HEIF", "GIF")

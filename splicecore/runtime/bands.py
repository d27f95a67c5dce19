"""Kinds of file that carry like amounts of evidence. Each has its own threshold and error rates."""

from splicecore.cells.saves import saves
from splicecore.imaging.photo import Photo

BANDS = {
    "lossless": "losslessly saved files",
    "high": "JPEG files of quality 93 and up",
    "medium": "JPEG files of quality 85 to 92",
    "low": "JPEG files under quality 85",
    "other": "lossy files other than JPEG",
    "small": "pictures under 0.25 megapixels",
}
SMALL_PIXELS = 250_000


def band_of(photo: Photo) -> str:
    if photo.height * photo.width < SMALL_PIXELS:
        return "small"
    quality = photo.derived(saves).quality
    if quality is None:
        return "other" if photo.lossy else "lossless"
    return "high" if quality >= 93 else "medium" if quality >= 85 else "low"

"""Saves edited pixels the way that a given file was saved."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PIL import ExifTags, Image, JpegImagePlugin

from splicecore.base.arrays import ByteArray
from splicecore.cells.saves import saves
from splicecore.imaging.encoding import encode
from splicecore.imaging.formats.tiff import first_jpeg
from splicecore.imaging.loading import load_photo, open_image
from splicecore.imaging.orientation import orientation_of, to_stored, to_upright
from splicecore.imaging.photo import JpegCoding, Photo
from splicecore.imaging.stripping import without_metadata

GRID = 16
"""A JPEG's blocks repeat every so many pixels, colour included."""

_WEBP_QUALITIES = (10, 30, 50, 65, 75, 85, 92, 98)
_SAMPLE_TILE, _SAMPLE_TILES = 64, 8


def saver_like(photo: Photo, data: bytes) -> Callable[[ByteArray], Photo]:
    """A function that codes upright pixels as the file `data` codes `photo`.

    A JPEG lends its tables, so what was not edited comes back nearly unchanged. An earlier save
    that the whole picture shares is made again first. For other lossy files, WebP at the same bits
    per pixel stands in.
    """
    last, shared = _last_saver(photo, data), photo.derived(saves).shared_table
    if shared is None or (photo.jpeg and np.array_equal(shared, photo.jpeg.luma_table)):
        return last
    turn, tables = orientation_of(photo), [shared.clip(1, 255).ravel().tolist()]

    def save(rgb: ByteArray) -> Photo:
        earlier = load_photo(encode(to_stored(rgb, turn), "JPEG", qtables=tables, subsampling=0))
        return last(to_upright(earlier.rgb, turn))

    return save


def _last_saver(photo: Photo, data: bytes) -> Callable[[ByteArray], Photo]:
    if photo.jpeg:
        return _jpeg_saver(photo.jpeg, data)
    if not photo.lossy:
        return Photo.from_pixels
    quality = _webp_quality(photo.rgb, len(data) / (photo.width * photo.height))
    return lambda rgb: replace(
        load_photo(encode(rgb, "WEBP", quality=quality)), format=photo.format
    )


def _jpeg_saver(coding: JpegCoding, data: bytes) -> Callable[[ByteArray], Photo]:
    with open_image(without_metadata(first_jpeg(data) or data)) as image:
        assert isinstance(image, JpegImagePlugin.JpegImageFile)
        tables = [image.quantization[table] for *_, table in image.layer[:3]]
        sampling = JpegImagePlugin.get_sampling(image)
    if sampling == -1:  # one that Pillow cannot write
        sampling = 2 if coding.chroma_subsampled else 0
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = coding.orientation

    def save(rgb: ByteArray) -> Photo:
        stored = to_stored(rgb, coding.orientation)
        return load_photo(encode(stored, "JPEG", qtables=tables, subsampling=sampling, exif=exif))

    return save


def _webp_quality(rgb: ByteArray, bytes_per_pixel: float) -> int:
    """The quality at which tiles from all over the photo take nearest to this many bytes."""
    rows, columns = (
        np.add.outer(
            np.linspace(0, length - _SAMPLE_TILE, _SAMPLE_TILES).astype(int) // GRID * GRID,
            np.arange(_SAMPLE_TILE),
        ).ravel()
        % length
        for length in rgb.shape[:2]
    )
    sample = rgb[np.ix_(rows, columns)]
    wanted = bytes_per_pixel * len(rows) * len(columns)
    return min(_WEBP_QUALITIES, key=lambda q: abs(len(encode(sample, "WEBP", quality=q)) - wanted))

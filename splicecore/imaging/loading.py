"""Opens the files that people really have, or says why it cannot."""

import hashlib
import io
import warnings
from dataclasses import replace
from pathlib import Path

import pillow_heif
from PIL import Image, PngImagePlugin

from splicecore.base.errors import PhotoError, PhotoTooLargeError, UnreadablePhotoError
from splicecore.imaging import signatures
from splicecore.imaging.decoding import decode
from splicecore.imaging.formats import tiff
from splicecore.imaging.photo import Photo
from splicecore.imaging.stripping import without_metadata
from splicecore.messages import Message

MAX_BYTES = 200_000_000
MAX_PIXELS = 210_000_000
MAX_COSTLY_PIXELS = 110_000_000
"""For the codings whose decoders hold up to 17 bytes a pixel, where the others hold 10."""
EXTENSIONS = (
    *("jpg", "jpeg", "jpe", "jfif", "mpo", "png", "tif", "tiff"),
    *("webp", "heic", "heif", "hif", "avif", "bmp", "gif"),
)
"""Usual endings of photo files, to pick them out of a folder. Loading goes by content alone."""

_MEGA = 1_000_000
_LARGEST_TIFF_PIECE = 20_000_000
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIF", "BMP", "GIF", "JPEG2000")

pillow_heif.register_heif_opener()
# Pillow's own guard is process-wide, and by default refuses the 200 MP photos of today's phones.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # We refuse instead.
# Its limit on one PNG chunk is 1 MB, which printers' profiles and Photoshop's XMP go past.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


def load_photo(source: str | Path | bytes) -> Photo:
    """The upright, full-size photo in a file or in its bytes.

    Args:
        source: A path, or the bytes of a JPEG, PNG, TIFF, WebP, HEIC, AVIF, BMP or GIF file.
            The content decides the format, whatever the name.

    Returns:
        The photo, never resized. Its `notes` say if anything unusual was done to read it.

    Raises:
        UnreadablePhotoError: If the file is missing, damaged or of another kind.
        PhotoTooLargeError: If it is past `MAX_BYTES`, `MAX_PIXELS` or `MAX_COSTLY_PIXELS`.
        TypeError: If `source` is neither a path nor bytes.

    Example:
        >>> photo = load_photo("examples/tower.jpg")
        >>> photo.format, photo.rgb.dtype.name
        ('JPEG', 'uint8')
    """
    data = bytes_of(source)
    if not data:
        raise UnreadablePhotoError(Message("files-empty"))
    try:
        return replace(_decode(data), file=data)
    except PhotoError:
        raise
    except Image.DecompressionBombError as error:
        raise PhotoTooLargeError(
            Message("files-far-too-many-pixels", limit=MAX_PIXELS // _MEGA)
        ) from error
    except MemoryError as error:
        raise PhotoTooLargeError(Message("files-no-memory")) from error
    except Exception as error:  # on damaged input, the decoders raise a dozen unrelated types
        raise UnreadablePhotoError(signatures.why_unreadable(data)) from error


def bytes_of(source: str | Path | bytes) -> bytes:
    """Those of the file at a path, or the same bytes, if they are within the size limit."""
    if not isinstance(source, str | Path | bytes | bytearray):
        raise TypeError(
            f"source must be a path or bytes, not {type(source).__name__}. "
            "For an array, use Photo.from_pixels."
        )
    data = read_file(Path(source)) if isinstance(source, str | Path) else bytes(source)
    check_file_size(len(data))
    return data


def read_file(path: Path) -> bytes:
    """The bytes of a file that is within the size limit. Raises `PhotoError` with advice."""
    try:
        if path.is_dir():
            next(path.iterdir(), None)  # for a folder that is closed to us, that is the news
            raise UnreadablePhotoError(Message("files-folder"))
        if not path.is_file():
            raise UnreadablePhotoError(Message("files-missing"))
        check_file_size(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise UnreadablePhotoError(Message("files-closed", cause=str(error.strerror))) from error


def check_file_size(size: int) -> None:
    """Refuses a file of this many bytes if it is past the limit."""
    if size > MAX_BYTES:
        raise PhotoTooLargeError(
            Message("files-too-many-bytes", size=size / _MEGA, limit=MAX_BYTES // _MEGA)
        )


def open_image(data: bytes) -> Image.Image:
    """The file with only its header read, if it is in one of the accepted formats."""
    return Image.open(io.BytesIO(data), formats=_FORMATS)


def _decode(data: bytes) -> Photo:
    if signatures.is_camera_raw(data):
        raise UnreadablePhotoError(Message("files-raw"))
    sha256 = hashlib.sha256(data).hexdigest()
    try:
        return _decode_within_limit(data, sha256)
    except (OSError, SyntaxError, ValueError, AttributeError):
        if (stripped := without_metadata(data)) == data:
            raise
    photo = _decode_within_limit(stripped, sha256)
    return replace(photo, notes=(Message("files-metadata-ignored"), *photo.notes))


def _decode_within_limit(data: bytes, sha256: str) -> Photo:
    with open_image(data) as image:
        size, pixels = {"width": image.width, "height": image.height}, image.width * image.height
        if pixels > MAX_PIXELS:
            raise PhotoTooLargeError(
                Message("files-too-many-pixels", **size, limit=MAX_PIXELS // _MEGA)
            )
        if pixels > MAX_COSTLY_PIXELS and (kind := _costly_kind(image, data)):
            raise PhotoTooLargeError(
                Message("files-too-costly", **size, kind=kind, limit=MAX_COSTLY_PIXELS // _MEGA)
            )
        return decode(image, data, sha256)


def _costly_kind(image: Image.Image, data: bytes) -> str | None:
    if image.format in ("WEBP", "AVIF"):
        return "webp"
    if image.format == "JPEG2000":
        return "jpx"
    if image.format == "HEIF" and image.has_transparency_data:
        return "heic"
    if image.format == "TIFF" and tiff.piece_pixels(data) > _LARGEST_TIFF_PIECE:
        return "tiff"
    return "cmyk" if image.mode == "CMYK" else None

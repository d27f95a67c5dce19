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

MAX_BYTES = 200_000_000
MAX_PIXELS = 210_000_000
MAX_COSTLY_PIXELS = 110_000_000
"""For the codings whose decoders hold up to 17 bytes a pixel, where the others hold 10."""
EXTENSIONS = (
    *("jpg", "jpeg", "jpe", "jfif", "mpo", "png", "tif", "tiff"),
    *("webp", "heic", "heif", "hif", "avif", "bmp", "gif"),
)
"""Usual endings of photo files, to pick them out of a folder. Loading goes by content alone."""

_LARGEST_TIFF_PIECE = 20_000_000
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIF", "BMP", "GIF")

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
    if not isinstance(source, str | Path | bytes | bytearray):
        raise TypeError(
            f"source must be a path or bytes, not {type(source).__name__}. "
            "For an array, use Photo.from_pixels."
        )
    data = read_file(Path(source)) if isinstance(source, str | Path) else bytes(source)
    check_file_size(len(data))
    if not data:
        raise UnreadablePhotoError("This file is empty (0 bytes). Download or copy it again.")
    try:
        return _decode(data)
    except PhotoError:
        raise
    except Image.DecompressionBombError as error:
        raise _too_many_pixels("far too large") from error
    except MemoryError as error:
        raise PhotoTooLargeError(
            "This computer has too little free memory to open this photo. "
            "Close other programs and try again."
        ) from error
    except Exception as error:  # on damaged input, the decoders raise a dozen unrelated types
        raise UnreadablePhotoError(signatures.why_unreadable(data)) from error


def read_file(path: Path) -> bytes:
    """The bytes of a file that is within the size limit. Raises `PhotoError` with advice."""
    try:
        if path.is_dir():
            next(path.iterdir(), None)  # for a folder that is closed to us, that is the news
            raise UnreadablePhotoError("This is a folder, not a photo. Choose a file inside it.")
        if not path.is_file():
            raise UnreadablePhotoError("No such file was found. Check its name and its folder.")
        check_file_size(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise UnreadablePhotoError(
            f"This file cannot be read ({error.strerror}). Copy it to a folder of your own."
        ) from error


def check_file_size(size: int) -> None:
    """Refuses a file of this many bytes if it is past the limit."""
    if size > MAX_BYTES:
        raise PhotoTooLargeError(
            f"This file is too large: {size / 1e6:.1f} MB, and the limit is {MAX_BYTES / 1e6:.0f} "
            "MB. Crop it to the part that you doubt, without resizing, and save that as PNG."
        )


def open_image(data: bytes) -> Image.Image:
    """The file with only its header read, if it is in one of the accepted formats."""
    return Image.open(io.BytesIO(data), formats=_FORMATS)


def _decode(data: bytes) -> Photo:
    if signatures.is_camera_raw(data):
        raise UnreadablePhotoError(
            "This is a camera RAW file: sensor data, not yet a picture. Use the JPEG that the "
            "camera saved with it, or export it at full size as TIFF or PNG."
        )
    sha256 = hashlib.sha256(data).hexdigest()
    try:
        return _decode_within_limit(data, sha256)
    except (OSError, SyntaxError, ValueError, AttributeError):
        if (stripped := without_metadata(data)) == data:
            raise
    photo = _decode_within_limit(stripped, sha256)
    note = "Some of the file's metadata is damaged and was ignored."
    return replace(photo, notes=(note, *photo.notes))


def _decode_within_limit(data: bytes, sha256: str) -> Photo:
    with open_image(data) as image:
        if image.width * image.height > MAX_PIXELS:
            raise _too_many_pixels(f"too large ({image.width}×{image.height} pixels)")
        if image.width * image.height > MAX_COSTLY_PIXELS and (kind := _costly_kind(image, data)):
            raise PhotoTooLargeError(
                f"This photo is too large for {kind} ({image.width}×{image.height} pixels): the "
                f"limit is {MAX_COSTLY_PIXELS / 1e6:.0f} megapixels. Save it as an RGB PNG, or "
                "crop it to the part that you doubt, without resizing."
            )
        return decode(image, data, sha256)


def _costly_kind(image: Image.Image, data: bytes) -> str | None:
    if image.format in ("WEBP", "AVIF"):
        return "a WebP or AVIF file"
    if image.format == "HEIF" and image.has_transparency_data:
        return "a HEIC file with transparency"
    if image.format == "TIFF" and tiff.piece_pixels(data) > _LARGEST_TIFF_PIECE:
        return "a TIFF file in so few strips"
    return "a CMYK file" if image.mode == "CMYK" else None


def _too_many_pixels(how_large: str) -> PhotoTooLargeError:
    return PhotoTooLargeError(
        f"This photo is {how_large}: the limit is {MAX_PIXELS / 1e6:.0f} megapixels. "
        "Crop it to the part that you doubt, without resizing, and save that as PNG."
    )

"""From an opened file to its `Photo`: the pixels, how they were coded, and what to note."""

from typing import NamedTuple

from PIL import ExifTags, Image, JpegImagePlugin, TiffImagePlugin

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.imaging import pixels
from splicecore.imaging.formats import heif, jpeg, png, tiff, webp
from splicecore.imaging.formats.faults import DamagedError
from splicecore.imaging.photo import JpegCoding, Photo
from splicecore.messages import Message


class _Pixels(NamedTuple):
    rgb: ByteArray
    transparent: BoolArray | None = None
    note: Message | None = None


def decode(image: Image.Image, data: bytes, sha256: str) -> Photo:
    """The photo in `image`, which was opened from `data` and has not been loaded."""
    if _is_damaged(image, data):
        raise DamagedError
    is_jpeg = isinstance(image, JpegImagePlugin.JpegImageFile)
    if not is_jpeg:
        image.load()  # the metadata of a PNG may follow its pixels
    stated_orientation = _orientation(image)
    orientation = stated_orientation or 1
    read = _jpeg_pixels(image, data, orientation) if is_jpeg else _pixels(image, orientation)
    coding, lossy = _jpeg_coding(image, data, orientation), _is_lossy(image, data)
    notes = (
        Message("files-sideways") if stated_orientation is None else None,
        read.note,
        Message("files-transparent") if read.transparent is not None else None,
        Message("files-frames") if _has_more_frames(image) else None,  # last: it seeks onward
    )
    return Photo(
        rgb=read.rgb,
        sha256=sha256,
        format="JPEG" if is_jpeg else str(image.format),
        lossy=lossy,
        jpeg=coding,
        transparent=read.transparent,
        notes=tuple(filter(None, notes)),
    )


def _is_damaged(image: Image.Image, data: bytes) -> bool:
    """Damage that Pillow would not report. That of a JPEG shows while it is decoded."""
    match image.format:
        case "PNG":
            return png.is_damaged(data, image.width * image.height)
        case "WEBP":
            return webp.is_damaged(data)
        case "HEIF" | "AVIF":
            return heif.is_damaged(data)
        case "TIFF":
            return tiff.is_damaged(data, image.width * image.height)
    return False


def _pixels(image: Image.Image, orientation: int) -> _Pixels:
    brightened = False
    if pixels.is_deep_grey(image):
        image, brightened = pixels.narrow_grey(image)
    note = Message("files-brightened") if brightened else None
    return _Pixels(*pixels.upright_pixels(image, orientation), note)


def _jpeg_pixels(image: Image.Image, data: bytes, orientation: int) -> _Pixels:
    # Pillow can turn RGBX where it lies, and upright RGB needs no copy at all.
    layout = "CMYK" if image.mode == "CMYK" else "RGB" if orientation == 1 else "RGBX"
    decoded = jpeg.decode(data, image.size, layout)
    if decoded is None:
        return _pixels(image, orientation)
    rgb = decoded.samples
    if layout != "RGB":
        raw_mode = "CMYK;I" if layout == "CMYK" else layout
        stored = Image.frombuffer(layout, image.size, decoded.samples, "raw", raw_mode, 0, 1)
        rgb = _pixels(stored, orientation).rgb
    return _Pixels(rgb, note=Message("files-doubtful") if decoded.doubtful else None)


def _orientation(image: Image.Image) -> int | None:
    """The turn that a loaded image still needs, 1 to 8, or None if its metadata is unreadable."""
    try:
        orientation = image.getexif().get(ExifTags.Base.Orientation)
    except Exception:  # noqa: BLE001 - whatever is wrong with the metadata, the pixels are good
        return None
    return int(orientation) if orientation in pixels.TURNS else 1


def _jpeg_coding(image: Image.Image, data: bytes, orientation: int) -> JpegCoding | None:
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        return jpeg.coding(image, orientation)
    return tiff.jpeg_coding(data) if image.format == "TIFF" else None


def _is_lossy(image: Image.Image, data: bytes) -> bool:
    if image.format == "WEBP":
        return not webp.is_lossless(data)
    if image.format == "TIFF":
        return image.info["compression"] in ("jpeg", "tiff_jpeg", "webp")
    return image.format not in ("PNG", "BMP")


def _has_more_frames(image: Image.Image) -> bool:
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        return jpeg.has_more_frames(image)
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        return tiff.has_more_pages(image)
    return bool(getattr(image, "is_animated", False))

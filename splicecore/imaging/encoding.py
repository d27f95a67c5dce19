"""From pixels to the bytes of an image file."""

import io

from PIL import Image

from splicecore.base.arrays import ByteArray


def encode(rgb: ByteArray, format: str, **options: object) -> bytes:
    """The bytes of an image file, with Pillow's save options."""
    file = io.BytesIO()
    Image.fromarray(rgb).save(file, format, **options)
    return file.getvalue()

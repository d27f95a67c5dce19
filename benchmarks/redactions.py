"""Redactions as an editor makes them. They share no code with those that the network learned."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.base.geometry import Box, clip_box
from splicecore.layout import boxes

WAYS = "blurred", "blurred with a soft edge", "pixelated", "blacked out"


def redacted(rgb: ByteArray, box: Box, way: str, rng: np.random.Generator) -> ByteArray:
    """With an oval or a rectangle in `box` hidden in one of the `WAYS`."""
    photo, shape = Image.fromarray(rgb), Image.new("L", rgb.shape[1::-1])
    draw = ImageDraw.Draw(shape)
    (draw.ellipse if rng.random() < 0.5 else draw.rectangle)(boxes.corners(box), 255)
    if way == "pixelated":
        cell = max(round(box.width / rng.uniform(5, 12)), 2)
        coarse = photo.reduce(cell)
        hidden = coarse.resize(tuple(np.multiply(coarse.size, cell)), Image.Resampling.NEAREST)
    elif way == "blacked out":
        hidden = Image.new("RGB", photo.size)
    else:
        hidden = photo.filter(ImageFilter.GaussianBlur(box.width * rng.uniform(0.06, 0.2)))
    if way == "blurred with a soft edge":
        shape = shape.filter(ImageFilter.GaussianBlur(box.width / 16))
    return np.asarray(Image.composite(hidden.crop((0, 0, *photo.size)), photo, shape))


def likely_face(rgb: ByteArray, rng: np.random.Generator, spared: BoolArray | None = None) -> Box:
    """A box of a face's size where there is most detail in the colours of skin."""
    side = round(min(rgb.shape[:2]) * rng.uniform(0.1, 0.25))
    coded = cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb)
    is_skin = cv2.inRange(coded, (50, 137, 85), (240, 173, 125)) / 255
    detail = np.abs(cv2.Laplacian(coded[..., 0], cv2.CV_32F)).clip(max=12)
    worth = cv2.boxFilter(
        detail * (is_skin + 0.1), -1, (side, side), borderType=cv2.BORDER_CONSTANT
    )
    if spared is not None:
        worth *= cv2.dilate(spared.astype(np.uint8), np.ones((2 * side,) * 2, np.uint8)) == 0
    y, x = np.unravel_index(worth.argmax(), worth.shape)
    return clip_box((x - side / 2, y - 0.6 * side, side, 1.2 * side), *rgb.shape[1::-1])

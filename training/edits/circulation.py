"""What happens to a finished picture, edited or not: saves, shrinks, crops and screenshots."""

import cv2
import numpy as np
from PIL import Image

from splicecore.base.arrays import ByteArray
from splicecore.imaging.encoding import encode
from splicecore.imaging.jpeg_tables import standard_tables
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from training.edits.chance import Rng, one_of, weighted

SMALLEST_SIDE = 192
_FILTERS = (Image.Resampling.LANCZOS, Image.Resampling.BICUBIC, Image.Resampling.BILINEAR)
_FREQUENCY = np.hypot(*np.indices((8, 8)))


def resize(pixels: ByteArray, scale: float, rng: Rng) -> ByteArray:
    size = max(round(pixels.shape[1] * scale), 1), max(round(pixels.shape[0] * scale), 1)
    if scale < 1 and rng.random() < 0.35:
        return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)
    return np.array(Image.fromarray(pixels).resize(size, one_of(_FILTERS, rng), reducing_gap=2))


def save_jpeg(rgb: ByteArray, lowest: int, highest: int, rng: Rng) -> Photo:
    """With libjpeg's table, or one of a like strength as editors and platforms shape theirs."""
    quality = int(rng.integers(lowest, highest + 1))
    if rng.random() < 0.6:
        return load_photo(encode(rgb, "JPEG", quality=quality, subsampling=one_of((0, 2, 2), rng)))
    strength = standard_tables(np.array([quality]))[0, :4, :4].mean()
    shape = (1 + (_FREQUENCY / rng.uniform(2, 6)) ** 2) * rng.uniform(0.85, 1.15, (8, 8))
    table = shape * strength / shape[:4, :4].mean()
    if rng.random() < 0.6:  # Photo editors keep more of the finest detail.
        table = np.minimum(table, rng.uniform(1.1, 2.2) * strength)
    steps = np.clip(np.round([table, table * rng.uniform(1, 1.6)]), 1, 255).astype(int)
    tables = steps.reshape(2, 64).tolist()
    return load_photo(encode(rgb, "JPEG", qtables=tables, subsampling=one_of((0, 2), rng)))


def save_webp(rgb: ByteArray, lowest: int, highest: int, rng: Rng) -> Photo:
    quality = int(rng.integers(lowest, highest + 1))
    return load_photo(encode(rgb, "WEBP", quality=quality, method=0))


def export(rgb: ByteArray, rng: Rng) -> Photo:
    """The save from an editor."""
    kind = weighted({"lossless": 0.17, "fine": 0.33, "usual": 0.5}, rng)
    if kind == "lossless":
        return Photo.from_pixels(rgb)
    return save_jpeg(rgb, 92, 100, rng) if kind == "fine" else save_jpeg(rgb, 62, 92, rng)


def pass_on(photo: Photo, truth: ByteArray, rng: Rng) -> tuple[Photo, ByteArray]:
    """One step of circulation. `truth` is a mask that follows the picture."""
    step = weighted(
        {"shrink": 0.46, "save": 0.17, "crop": 0.1, "screenshot": 0.1, "png": 0.04, "webp": 0.13},
        rng,
    )
    rgb, room = photo.rgb, SMALLEST_SIDE / min(photo.height, photo.width)
    if step == "shrink":
        rgb = resize(rgb, max(min(rng.uniform(0.55, 0.97), 2048 / max(rgb.shape)), room), rng)
    elif step == "screenshot":
        rgb = resize(rgb, float(np.clip(rng.uniform(600, 1100) / photo.width, room, 1.8)), rng)
    elif step == "crop":
        most = max(1 - max(room, 0.8), 0) / 2
        top, left, bottom, right = (rng.uniform(0, most, 4) * (rgb.shape[:2] * 2)).astype(int)
        window = slice(top, photo.height - bottom), slice(left, photo.width - right)
        rgb, truth = rgb[window], truth[window]
    truth = np.asarray(cv2.resize(truth, rgb.shape[1::-1], interpolation=cv2.INTER_LINEAR), "u1")
    if step == "png" or (step == "screenshot" and rng.random() < 0.5):
        return Photo.from_pixels(rgb), truth
    if step == "webp":
        return save_webp(rgb, 70, 91, rng), truth
    if rng.random() < 0.12:
        return save_jpeg(rgb, 30, 68, rng), truth
    return save_jpeg(rgb, 68, 88 if step == "shrink" else 97, rng), truth


def circulate(photo: Photo, truth: ByteArray, rng: Rng) -> tuple[Photo, ByteArray]:
    """Nothing, or one to three steps."""
    for _ in range(weighted({0: 0.48, 1: 0.38, 2: 0.1, 3: 0.04}, rng)):
        photo, truth = pass_on(photo, truth, rng)
    return photo, truth

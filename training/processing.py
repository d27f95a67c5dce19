"""Simulated cameras and editors: the many histories that the learned models must tell apart."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from splicecore.base.arrays import ByteArray, FloatArray, IntArray
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import mirrored_out, random_crop

Rng = np.random.Generator
Step = Callable[[ByteArray], ByteArray]
Save = Callable[[ByteArray], Photo]

SCALES = (1.0, 0.8, 0.62, 0.48, 0.36, 0.27, 0.2)
_SMALL_HEIGHT = 400
_FILTERS = (Image.Resampling.LANCZOS, Image.Resampling.BICUBIC, Image.Resampling.HAMMING)
_OTHER_CODINGS: dict[str, dict[str, Any]] = {
    "WEBP": {"quality": 80, "method": 2},
    "HEIF": {"quality": 55, "enc_params": {"preset": "veryfast"}},
    "AVIF": {"quality": 70, "speed": 9},
}
_DEMOSAICERS = (cv2.COLOR_BayerBG2RGB, cv2.COLOR_BayerBG2RGB_EA, cv2.COLOR_BayerBG2RGB_VNG)


def choose(options: tuple[int, ...], rng: Rng) -> int:
    return options[rng.integers(len(options))]


def resize(rgb: ByteArray, scale: float, resample: int) -> ByteArray:
    size = round(rgb.shape[1] * scale), round(rgb.shape[0] * scale)
    return np.asarray(Image.fromarray(rgb).resize(size, resample))


class Scenes:
    """Untouched photos, each at its own size and at several reduced ones."""

    def __init__(self, paths: list[Path], rng: Rng) -> None:
        photos = [load_photo(path) for path in paths]
        self.tables = [photo.jpeg.luma_table for photo in photos if photo.jpeg]
        self.sizes = [
            [resize(photo.rgb, scale, choose(_FILTERS, rng)) for scale in SCALES]
            for photo in photos
        ]
        # The many small web photos must not crowd out the few camera files.
        weights = np.array([1 if photo.height >= _SMALL_HEIGHT else 0.25 for photo in photos])
        self.chances = weights / weights.sum()

    def pick(
        self, shape: tuple[int, int], rng: Rng, levels: range, avoid: int | None = None
    ) -> tuple[int, int]:
        """A photo and one of its sizes among `levels` that holds `shape`, else the nearest."""
        while True:
            index = int(rng.choice(len(self.sizes), p=self.chances))
            fitting = [
                level
                for level, rgb in enumerate(self.sizes[index])
                if rgb.shape[0] >= shape[0] and rgb.shape[1] >= shape[1]
            ]
            if fitting and index != avoid:
                wanted = [level for level in fitting if level in levels] or fitting[-1:]
                return index, choose(tuple(wanted), rng)

    def crop(self, which: tuple[int, int], shape: tuple[int, int], rng: Rng) -> ByteArray:
        """A crop that keeps the camera's JPEG grid."""
        return np.ascontiguousarray(random_crop(self.sizes[which[0]][which[1]], shape, rng, 16))

    def whole(self, shape: tuple[int, int], rng: Rng, avoid: int | None) -> tuple[ByteArray, int]:
        """Most of a reduced photo, mirrored out to `shape`. A crop seldom holds a horizon."""
        index, level = self.pick((shape[0] // 2, shape[1] // 2), rng, range(0), avoid)
        rgb = mirrored_out(self.sizes[index][level], shape)
        return np.ascontiguousarray(random_crop(rgb, shape, rng, 16)), index

    def stage(
        self, shape: tuple[int, int], rng: Rng, out_of_focus: float, recolour: bool = True
    ) -> ByteArray:
        """A scene with no trace of its camera: reduced, and at times blurred."""
        zoom = rng.uniform(1.3, 3) if rng.random() < 0.25 else 1
        small = int(shape[0] / zoom), int(shape[1] / zoom)
        index, level = self.pick((1, 1), rng, range(2, 7 if max(small) < 200 else 6))
        rgb: Any = mirrored_out(self.sizes[index][level], small)  # OpenCV's results are untyped.
        rgb = np.ascontiguousarray(random_crop(rgb, small, rng))
        if recolour:
            rgb = _recoloured(rgb, rng)
        if rng.random() < out_of_focus:
            rgb = cv2.GaussianBlur(rgb, (0, 0), np.exp(rng.uniform(-0.3, 2.2)))
        elif rng.random() < 0.25:  # Hair, twigs and gravel in a picture that was much reduced.
            rgb = random_sharpening(rng)(rgb)
        return np.asarray(cv2.resize(rgb, shape[::-1], interpolation=cv2.INTER_CUBIC), np.uint8)


def _recoloured(rgb: ByteArray, rng: Rng) -> ByteArray:
    rgb = np.ascontiguousarray(rgb[..., rng.permutation(3)])
    surface = rng.random()
    if surface < 0.2:
        rgb = _painted(rgb, rng)
    elif surface < 0.35:  # Stone, snow and fur.
        rgb = np.asarray(cv2.transform(rgb, _saturation(rng.uniform(0, 0.4))), np.uint8)
    return random_grading(rng, 1.2)(rgb)


def _painted(rgb: ByteArray, rng: Rng) -> ByteArray:
    """Paint and petals: a vivid colour with the picture's shading, whose weakest channel clips."""
    paint = rng.permutation([rng.uniform(140, 270), 230 * rng.random() ** 2, rng.normal(4, 10)])
    shading = np.diag((paint + 25) / (rgb.mean() + 20)) @ _saturation(rng.uniform(0, 0.5))
    shading *= rng.uniform(0.2, 1)
    offset = paint - shading @ cv2.mean(rgb)[:3]
    return np.asarray(cv2.transform(rgb, np.column_stack([shading, offset])), np.uint8)


def _saturation(amount: float) -> FloatArray:
    return np.asarray(amount * np.eye(3) + (1 - amount) * np.array([0.3, 0.59, 0.11]))


def random_grading(rng: Rng, strength: float) -> Step:
    """Other light or an editor's sliders. Shadows, highlights and single channels may clip."""
    gains = np.exp(rng.normal(0, 0.12 * strength, (3, 1)))
    mixing = gains * _saturation(np.exp(rng.normal(0.1, 0.35) * strength))
    tones = np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.3 * strength))
    tones += rng.uniform(-0.3, 1) * strength * tones * (1 - tones) * (2 * tones - 1)
    black, white = rng.exponential(0.03 * strength), 1 - rng.exponential(0.06 * strength)
    curve = ((tones - black) / max(white - black, 0.4) * 255).round().clip(0, 255).astype(np.uint8)
    return lambda rgb: np.asarray(cv2.LUT(cv2.transform(rgb, mixing), curve), np.uint8)


def random_camera(rng: Rng) -> Step:
    """Shoots a picture again: lens blur, sensor noise, colour filter, denoising, sharpening."""
    blur = rng.uniform(0.2, 0.9)
    noise = np.exp(rng.uniform(np.log(0.2), np.log(4.5)))
    vividness = rng.uniform(1, 1.7)  # A sensor's colours are pale, and are strengthened afterwards.
    grade = random_grading(rng, 0.5)
    shift = rng.integers(2, size=2)
    demosaicer = choose(_DEMOSAICERS, rng)
    chroma_blur = rng.uniform(0.5, 2) * (rng.random() < 0.7)
    denoise = random_denoising(rng) if rng.random() < 0.4 else None
    sharpen = random_sharpening(rng) if rng.random() < 0.7 else None
    levels = noise * np.linspace(0.15, 1.85, 256, dtype=np.float32) ** rng.uniform(-0.6, 0.5)

    def shoot(rgb: ByteArray) -> ByteArray:
        height, width = rgb.shape[:2]
        padded = cv2.copyMakeBorder(rgb, 4 + shift[0], 4, 4 + shift[1], 4, cv2.BORDER_REFLECT)
        soft = cv2.GaussianBlur(cv2.transform(padded, _saturation(1 / vividness)), (0, 0), blur)
        raw = soft[..., 1].copy()
        raw[::2, ::2], raw[1::2, 1::2] = soft[::2, ::2, 0], soft[1::2, 1::2, 2]
        noisy = raw + levels[raw] * rng.standard_normal(raw.shape, np.float32)
        shot = cv2.cvtColor(np.clip(noisy + 0.5, 0, 255).astype(np.uint8), demosaicer)
        if chroma_blur:
            planes = cv2.cvtColor(shot, cv2.COLOR_RGB2YCrCb)
            smooth = cv2.GaussianBlur(planes, (0, 0), chroma_blur)
            smooth[..., 0] = planes[..., 0]
            shot = cv2.cvtColor(smooth, cv2.COLOR_YCrCb2RGB)
        if denoise:
            shot = denoise(np.asarray(shot, np.uint8))
        shot = cv2.transform(shot, _saturation(vividness))
        rgb = np.ascontiguousarray(shot[4 + shift[0] :, 4 + shift[1] :][:height, :width], np.uint8)
        return grade(sharpen(rgb) if sharpen else rgb)

    return shoot


def random_development(rng: Rng) -> Step:
    """What is left of a good camera once its picture is reduced: faint grain, and sharpening."""
    grain = np.exp(rng.uniform(np.log(0.25), np.log(1.8)))
    tint = rng.uniform(0, 0.7)
    mixing = grain * np.column_stack([tint * np.eye(3), np.ones(3)])
    sharpen = random_sharpening(rng) if rng.random() < 0.3 else np.asarray

    def develop(rgb: ByteArray) -> ByteArray:
        noise = cv2.transform(rng.standard_normal((*rgb.shape[:2], 4), np.float32), mixing)
        return sharpen(np.asarray(cv2.add(rgb, noise, dtype=cv2.CV_8U), np.uint8))

    return develop


def random_look(rng: Rng) -> Step:
    """Turns one real camera into another: mirrored, red and blue swapped, denoised or graded."""
    rows, cols, channels = (slice(None, None, choose((1, 1, -1), rng)) for _ in range(3))
    grade = random_grading(rng, 0.7) if rng.random() < 0.3 else np.asarray
    denoise = random_denoising(rng) if rng.random() < 0.12 else np.asarray
    return lambda rgb: grade(denoise(np.ascontiguousarray(rgb[rows, cols, channels])))


def random_denoising(rng: Rng) -> Step:
    """Wipes the grain off smooth areas and leaves it in detailed ones, as phones do."""
    reach, strength = choose((5, 5, 7), rng), np.exp(rng.uniform(np.log(3), np.log(25)))
    return lambda rgb: np.asarray(cv2.bilateralFilter(rgb, reach, strength, 2), np.uint8)


def random_sharpening(rng: Rng) -> Step:
    radius, amount = rng.uniform(0.5, 1.5), rng.uniform(0.2, 1.2)

    def sharpen(rgb: ByteArray) -> ByteArray:
        soft = cv2.GaussianBlur(rgb, (0, 0), radius)
        return np.asarray(cv2.addWeighted(rgb, 1 + amount, soft, -amount, 0), np.uint8)

    return sharpen


def random_jpeg(rng: Rng, tables: list[IntArray], lowest: int, highest: int) -> Save:
    """Saves as libjpeg does, or with a camera's table scaled to a like strength."""
    quality = int(rng.integers(lowest, highest + 1))
    options: dict[str, object] = {"subsampling": choose((0, 0, 1, 2, 2, 2), rng)}
    if rng.random() < 0.55:
        options["quality"] = quality
    else:
        table = tables[rng.integers(len(tables))].astype(float)
        table *= 15.5 * max(2 - quality / 50, 0.05) / table[:4, :4].mean()
        if rng.random() < 0.5:  # Photo editors keep more of the finest detail than cameras.
            table = np.minimum(table, rng.uniform(1.1, 2) * table[:4, :4].mean())
        steps = np.clip(np.round([table, table * rng.uniform(1, 1.8)]), 1, 255).astype(int)
        options["qtables"] = steps.reshape(2, 64).tolist()
    return lambda rgb: load_photo(encode(rgb, "JPEG", **options))


def other_coding(rgb: ByteArray, turn: int) -> Photo:
    """The picture as WebP, HEIC or AVIF in turn, each at a quality that is usual for it."""
    format = list(_OTHER_CODINGS)[turn % len(_OTHER_CODINGS)]
    return load_photo(encode(rgb, format, **_OTHER_CODINGS[format]))


def random_ending(rng: Rng, tables: list[IntArray]) -> tuple[float, Step, Save]:
    """What a finished picture goes through: the scale, the step that applies it, and the save."""
    kind = rng.random()
    scale = rng.uniform(0.55, 0.95) if rng.random() < (0.25 if kind > 0.2 else 0.08) else 1.0
    rescale = partial(resize, scale=scale, resample=choose(_FILTERS, rng))
    if kind < 0.2:
        return scale, rescale, Photo.from_pixels
    if kind < 0.24:
        quality = int(rng.integers(70, 96))
        return (
            scale,
            rescale,
            lambda rgb: load_photo(encode(rgb, "WEBP", quality=quality, method=0)),
        )
    return scale, rescale, random_jpeg(rng, tables, 55 if kind < 0.35 else 74, 98)

"""What is done to honest photos too: filters, portrait blur, logos and lettering. No splice."""

import string
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from splicecore.base.arrays import ByteArray, FloatArray
from training.edits.chance import Rng, log_uniform, one_of

Colour = tuple[int, ...]


def saturation(amount: float) -> FloatArray:
    return np.asarray(amount * np.eye(3) + (1 - amount) * np.array([0.3, 0.59, 0.11]))


def graded(rgb: ByteArray, strength: float, rng: Rng) -> ByteArray:
    """Other light or an editor's sliders. Shadows, highlights and single channels may clip."""
    gains = np.exp(rng.normal(0, 0.1 * strength, (3, 1)))
    mixing = gains * saturation(np.exp(rng.normal(0.1, 0.35) * strength))
    tones = np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.3 * strength))
    tones += rng.uniform(-0.3, 1) * strength * tones * (1 - tones) * (2 * tones - 1)
    black, white = rng.exponential(0.02 * strength), 1 - rng.exponential(0.04 * strength)
    curve = ((tones - black) / max(white - black, 0.4) * 255).round().clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.LUT(cv2.transform(rgb, mixing), curve), np.uint8)


def sharpened(rgb: ByteArray, rng: Rng) -> ByteArray:
    soft, amount = cv2.GaussianBlur(rgb, (0, 0), rng.uniform(0.5, 1.5)), rng.uniform(0.2, 1.2)
    return np.asarray(cv2.addWeighted(rgb, 1 + amount, soft, -amount, 0), np.uint8)


def grainy(rgb: ByteArray, rng: Rng) -> ByteArray:
    noise = rng.standard_normal(rgb.shape[:2], np.float32) * log_uniform(0.7, 5, rng)
    return np.asarray(cv2.add(rgb, cv2.merge([noise] * 3), dtype=cv2.CV_8U), np.uint8)


def punchy(rgb: ByteArray, rng: Rng) -> ByteArray:
    """As a sports desk finishes a photo: strong colour, deep shadows and crisp outlines."""
    vivid = cv2.transform(rgb, saturation(rng.uniform(1.15, 1.6)))
    soft = cv2.GaussianBlur(vivid, (0, 0), max(rgb.shape) * rng.uniform(0.001, 0.003))
    amount, contrast = rng.uniform(0.2, 0.8), rng.uniform(1, 1.25)
    weights = contrast * (1 + amount), -contrast * amount, 140 * (1 - contrast)
    return np.asarray(cv2.addWeighted(vivid, weights[0], soft, *weights[1:]), np.uint8)


def filtered(rgb: ByteArray, rng: Rng) -> ByteArray:
    """Often nothing; else a change to the whole picture."""
    if rng.random() < 0.22:
        rgb = graded(rgb, 0.7, rng)
    elif rng.random() < 0.12:
        rgb = punchy(rgb, rng)
    if rng.random() < 0.025:
        rgb = np.asarray(cv2.transform(rgb, saturation(0)), np.uint8)
    if rng.random() < 0.1:
        rgb = sharpened(rgb, rng)
    return grainy(rgb, rng) if rng.random() < 0.03 else rgb


def portrait(rgb: ByteArray, subject: FloatArray, rng: Rng) -> ByteArray:
    """Blurs all but the `subject` (0 to 1), as a phone's portrait mode does."""
    width = 2 * int(log_uniform(0.002, 0.008, rng) * max(rgb.shape)) + 3
    behind = 1.001 - subject
    weight = cv2.stackBlur(behind, (width, width))[..., None]
    soft = cv2.stackBlur(rgb * behind[..., None], (width, width)) / weight
    blurred = soft.round().clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.blendLinear(rgb, blurred, subject, 1 - subject), np.uint8)


def words(count: int, rng: Rng) -> str:
    letters = one_of((string.ascii_uppercase, string.ascii_lowercase + string.digits), rng)
    lengths = rng.integers(2, 8, count)
    return " ".join("".join(rng.choice(list(letters), length)) for length in lengths)


def _colour(rng: Rng) -> Colour:
    vivid = tuple(map(int, rng.integers(256, size=3)))
    return one_of(((255, 255, 255), (255, 255, 255), (0, 0, 0), vivid, vivid), rng)


def lettered(rgb: ByteArray, rng: Rng) -> ByteArray:
    """With credit lines, captions, banners or logos laid over it."""
    picture = Image.fromarray(rgb)
    for _ in range(one_of((1, 1, 2, 3), rng)):
        layer = Image.new("RGBA", picture.size)
        pen, opacity = ImageDraw.Draw(layer), one_of((255, 255, 255, 200, 130), rng)
        size = max(round(log_uniform(0.02, 0.1, rng) * min(picture.size)), 9)
        near_edge = one_of((rng.uniform(0.03, 0.2), rng.uniform(0.8, 0.97), rng.random()), rng)
        x, y = rng.uniform(0.08, 0.92) * picture.width, near_edge * picture.height
        text: dict[str, Any] = {"xy": (x, y), "font": ImageFont.load_default(size), "anchor": "mm"}
        back, kind = (*_colour(rng), opacity), rng.random()
        text["text"] = words(1 if kind < 0.35 else int(rng.integers(1, 6)), rng)
        left, top, right, bottom = np.add(
            pen.textbbox(**text), np.multiply((-1, -1, 1, 1), size / 3)
        )
        if kind < 0.2:
            reach = (right - left) * rng.uniform(0.3, 0.6) + size / 2
            sides = one_of((3, 4, 6, 40, 40), rng)
            pen.regular_polygon((x, y, reach), sides, fill=back, outline=_colour(rng))
        elif kind < 0.5:
            pen.rounded_rectangle((left, top, right, bottom), rng.uniform(0, size / 2), back)
        elif kind < 0.58:
            pen.rectangle((0, top, picture.width, bottom), back)
        ink = (*_colour(rng), opacity)
        stroke = one_of((ink, (0, 0, 0, opacity)), rng)
        pen.text(**text, fill=ink, stroke_width=size * rng.uniform(0, 0.07), stroke_fill=stroke)
        picture.paste(layer, mask=layer)
    return np.array(picture)

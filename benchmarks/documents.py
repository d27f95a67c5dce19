"""Pages of text as they reach a desk: scanned, photographed on a table, or shown on a screen."""

import cv2
import numpy as np
from PIL import Image

from benchmarks.sheet import Sheet
from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import Treatment


def scanned(_rgb: ByteArray, seed: int) -> Photo:
    rng = np.random.default_rng(seed)
    return _shot(_letter(rng).astype(np.float32), rng)


def photographed(rgb: ByteArray, seed: int) -> Photo:
    """Askew and unevenly lit, with the photo `rgb` for a table."""
    rng, size = np.random.default_rng(seed), (1200, 1600)
    page = _letter(rng)
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    lying = (corners - 0.5) * rng.uniform(0.75, 1.05) + 0.5 + rng.normal(0, 0.035, (4, 2))
    matrix = cv2.getPerspectiveTransform(
        (corners * page.shape[1::-1]).astype(np.float32), (lying * size).astype(np.float32)
    )
    table = cv2.resize(rgb, size)
    cv2.warpPerspective(page, matrix, size, table, borderMode=cv2.BORDER_TRANSPARENT)
    light = cv2.resize(rng.uniform(0.55, 1, (3, 3)).astype(np.float32), size)
    lit = table * light[..., None] * np.array([1, 0.97, 0.9], np.float32)
    return _shot(np.ascontiguousarray(np.rot90(lit, int(seed % 5 == 0))), rng)


def on_screen(rgb: ByteArray, seed: int) -> Photo:
    """A post or a chat, light or dark, with avatars and no photo."""
    rng = np.random.default_rng(seed)
    ground, bubble, ink = (
        ((255, 255, 255), (255, 255, 255), (15, 20, 25)),
        ((21, 32, 43), (21, 32, 43), (240, 243, 245)),
        ((236, 229, 221), (220, 248, 198), (30, 30, 30)),
        ((0, 0, 0), (38, 38, 40), (231, 233, 234)),
    )[seed % 4]
    sheet = Sheet(Image.new("RGB", (1080, int(rng.integers(700, 2300))), ground), rng)
    top, size = 40, sheet.between(30, 50)
    while top < sheet.image.height - 330:
        lines = sheet.between(1, 5)
        sheet.thumbnail(Image.fromarray(rgb), Box(30, top, 90, 90), 45)
        sheet.fill(Box(140, top, 900, round(1.35 * size * lines) + 40), bubble, 24)
        top = sheet.paragraph(160, top + 20, 860, size, lines, ink) + sheet.between(50, 120)
    sheet.icons(70, sheet.image.height - 70, 940, 44, ink)
    return Treatment(quality=(None, 90, 75)[seed % 3]).apply(np.asarray(sheet.image))


def _letter(rng: np.random.Generator) -> ByteArray:
    """A heading, a few paragraphs and a stamp."""
    sheet = Sheet(Image.new("RGB", (1240, 1754), (242, 241, 236)), rng)
    ink, size = (sheet.between(10, 70),) * 3, sheet.between(22, 40)
    top, end = sheet.paragraph(110, 110, 700, 52, 1, ink) + 70, sheet.between(1000, 1450)
    while top < end:
        top = sheet.paragraph(110, top, 1020, size, sheet.between(2, 6), ink) + size
    sheet.draw.ellipse((800, end, 1040, end + 240), outline=(30, 50, 150), width=7)
    return np.asarray(sheet.image)


def _shot(light: np.ndarray, rng: np.random.Generator) -> Photo:
    soft = cv2.GaussianBlur(light, (0, 0), rng.uniform(0.5, 1.2))
    grainy = soft + 2.5 * rng.standard_normal((*soft.shape[:2], 1), np.float32)
    saving = Treatment(float(rng.choice([1, 1, 0.7])), int(rng.integers(70, 95)))
    return saving.apply(grainy.clip(0, 255).astype(np.uint8))


KINDS = {"scanned": scanned, "photographed": photographed, "on a screen": on_screen}

"""Spliced and untouched pictures in many states, from which fusion and thresholds are fitted."""

import string

import cv2
import numpy as np

from splicecore.arrays import BoolArray, ByteArray
from splicecore.composites import blob_mask, paste, random_crop
from splicecore.photo import Photo
from training.processing import (
    SCALES,
    Rng,
    Scenes,
    random_camera,
    random_ending,
    random_jpeg,
    random_look,
    random_sharpening,
)

Shape = tuple[int, int]
_NATIVE, _REDUCED = range(1), range(1, len(SCALES))


def random_picture(
    scenes: Scenes, shape: Shape, rng: Rng, spliced: bool, decoy: bool = False
) -> tuple[Photo, BoolArray]:
    """A finished picture of `shape`, and where it was pasted.

    A decoy is a cut-out that shares all its history with the rest. It is labelled untouched, and
    teaches that a sharp change of content, as between sky and roof, is no evidence on its own.
    """
    while True:
        scale, rescale, save = random_ending(rng, scenes.tables)
        size = int(shape[0] / scale + 0.99), int(shape[1] / scale + 0.99)
        if size[0] <= 1280 and size[1] <= 2048:
            break
    host, index = _source(scenes, size, rng, decoy)
    mask = np.zeros(size, bool)
    for _ in range(spliced + (spliced and rng.random() < 0.12)):
        donor = _donor(scenes, size, rng, index)
        piece = _cut_out(donor, rng)
        if rng.random() < 0.25:
            donor = _match_tone(donor, host, piece, rng)
        host = paste(host, donor, piece, rng.choice([0, 0.5, 0.8, 1.5, 1.5, 2.5]))
        mask |= piece
    if rng.random() < 0.06:
        host = _letter(host, rng)
    window = slice(shape[0]), slice(shape[1])
    truth = rescale(mask.astype(np.uint8) * np.uint8(255))[window] > 127
    return save(rescale(host)[window]), truth


def _source(
    scenes: Scenes, shape: Shape, rng: Rng, decoy: bool = False, avoid: int | None = None
) -> tuple[ByteArray, int]:
    """A picture as an editor would open it: from a camera, or reduced and saved for the web."""
    kind = rng.random()
    reshot = kind < (0.7 if decoy else 0.17)
    native = kind > (0.8 if decoy else 0.65 if min(shape) < 400 else 0.5)
    which = scenes.pick(shape, rng, _NATIVE if native else _REDUCED, avoid)
    native = which[1] == 0 and not reshot
    if reshot:
        rgb = _staged(scenes, shape, rng, objects=int(rng.integers(1, 4)) if decoy else 0)
    else:
        rgb = scenes.crop(which, shape, rng)
    if decoy and not reshot:
        other = np.roll(scenes.crop(which, shape, rng), shape[0] // 32 * 16, axis=0)
        rgb = paste(rgb, other, _cut_out(other, rng), 0.6)
    rgb = (random_camera if reshot else random_look)(rng)(rgb)
    if not reshot and rng.random() < 0.2:
        rgb = random_sharpening(rng)(rgb)
    if rng.random() < 0.03:
        rgb = np.dstack([np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), np.uint8)] * 3)
    if rng.random() < (0.15 if native else 0.55):
        rgb = random_jpeg(rng, scenes.tables, 68, 97)(rgb).rgb
    if rng.random() < (0.45 if native else 0.15):  # A crop that leaves the JPEG grid.
        top, left = rng.integers(8, size=2)
        rgb = np.pad(rgb[top:, left:], [(0, top), (0, left), (0, 0)], mode="reflect")
    return rgb, which[0]


def _staged(scenes: Scenes, shape: Shape, rng: Rng, objects: int) -> ByteArray:
    """A new scene, with things in it whose light and focus differ from their surroundings."""
    rgb = scenes.stage(shape, rng, out_of_focus=0.45 if objects else 0.15)
    for _ in range(objects):
        other = scenes.stage(shape, rng, out_of_focus=0.15)
        rgb = paste(rgb, other, _cut_out(other, rng), rng.uniform(0.4, 1.5))
    return rgb


def _donor(scenes: Scenes, shape: Shape, rng: Rng, host: int) -> ByteArray:
    """Another photo, moved off its grid and often resized or turned to fit."""
    rgb, _ = _source(scenes, shape, rng, avoid=host)
    zoom, angle = (1.0, 0.0)
    if rng.random() < 0.3:
        zoom, angle = rng.uniform(0.8, 1.6), rng.normal(0, 8) * (rng.random() < 0.4)
    move = cv2.getRotationMatrix2D((shape[1] / 2, shape[0] / 2), angle, zoom)
    move[:, 2] += rng.integers(-8, 8, size=2)
    return np.asarray(
        cv2.warpAffine(rgb, move, shape[::-1], None, cv2.INTER_CUBIC, cv2.BORDER_REFLECT), np.uint8
    )


def _cut_out(donor: ByteArray, rng: Rng) -> BoolArray:
    """A blob, a slab, or an outline that follows the donor's own edges; 1 to 40% of the area."""
    shape = donor.shape[0], donor.shape[1]
    while True:
        share = np.exp(rng.uniform(np.log(0.015 if rng.random() < 0.5 else 0.06), np.log(0.38)))
        kind = rng.random()
        if kind < 0.12:
            sides = (
                np.sqrt(share) * np.array(shape[::-1]) * np.exp(rng.normal(0, 0.4) * np.r_[1, -1])
            )
            centre = rng.uniform(0.1, 0.9, 2) * shape[::-1]
            slab = (tuple(centre), tuple(sides), rng.choice([0, rng.uniform(0, 90)]))
            canvas = np.zeros(shape, np.uint8)
            mask = cv2.fillPoly(canvas, [cv2.boxPoints(slab).astype(np.int32)], (1,)) > 0
        else:
            # Drawn on a wider sheet, stretched, so that some are long or run over the edge.
            spill = 1.4 if rng.random() < 0.4 else 1.0
            sheet = int(shape[0] * spill), int(shape[1] * spill)
            stretch = np.exp(rng.normal(0, 0.35))
            blob = blob_mask((int(sheet[0] * stretch), sheet[1]), share / spill**1.5, rng)
            drawn = np.asarray(cv2.resize(blob.astype(np.uint8), sheet[::-1]), np.uint8)
            mask = random_crop(drawn, shape, rng) > 0
            if kind > 0.55 and mask.mean() > 0.01:
                mask = _snap(mask, donor)
        if 0.008 < mask.mean() < 0.42:
            return np.asarray(mask)


def _snap(mask: BoolArray, rgb: ByteArray) -> BoolArray:
    size = mask.shape[1] // 2, mask.shape[0] // 2
    small = cv2.resize(mask.astype(np.uint8), size)
    reach = 0.14 * np.sqrt(small.sum())
    markers = (cv2.distanceTransform(1 - small, cv2.DIST_L2, 3) > reach).astype(np.int32)
    markers[cv2.distanceTransform(small, cv2.DIST_L2, 3) > reach] = 2
    basins = cv2.watershed(cv2.blur(cv2.resize(rgb, size), (3, 3)), markers)
    inside = np.pad((basins[1:-1, 1:-1] == 2).astype(np.float32), 1, mode="edge")
    return np.asarray(cv2.resize(cv2.blur(inside, (3, 3)), mask.shape[::-1]) > 0.4)


def _match_tone(donor: ByteArray, host: ByteArray, piece: BoolArray, rng: Rng) -> ByteArray:
    where = piece.astype(np.uint8)
    gain = (np.add(cv2.mean(host, where), 30) / np.add(cv2.mean(donor, where), 30))[:3]
    return np.asarray(cv2.transform(donor, np.diag(gain ** rng.uniform(0.3, 0.8))), np.uint8)


def _letter(rgb: ByteArray, rng: Rng) -> ByteArray:
    """A date stamp or a credit line, which is no splice."""
    height, width = rgb.shape[:2]
    text = "".join(rng.choice(list(string.ascii_letters + string.digits + "    "), 16))
    origin = int(rng.uniform(0, 0.6) * width), int(rng.choice([0.08, 0.9, 0.96]) * height)
    colour = [(255, 255, 255), (0, 0, 0), (255, 150, 0)][rng.integers(3)]
    size = rng.uniform(0.5, 1.3) * width / 800
    lettered = rgb.copy()
    cv2.putText(lettered, text, origin, 0, size, colour, max(round(2 * size), 1), cv2.LINE_AA)
    return lettered

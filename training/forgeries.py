"""Spliced and untouched pictures in many states, from which fusion and thresholds are fitted."""

import string

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import paste
from training.outlines import blend_softly, cut_out, skyline
from training.processing import (
    SCALES,
    Rng,
    Scenes,
    choose,
    random_camera,
    random_development,
    random_ending,
    random_jpeg,
    random_look,
    random_sharpening,
)

Shape = tuple[int, int]
FEATHERS = (0, 0, 0.5, 0.8, 1.1, 1.5, 1.5, 2.5)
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
        piece = cut_out(donor, rng)
        if rng.random() < 0.25:
            donor = match_tone(donor, host, piece, rng)
        if rng.random() < 0.05:  # A careful forger: a missing seam must not clear a photo.
            host = blend_softly(host, donor, piece, rng)
        else:
            host = paste(host, donor, piece, rng.choice(FEATHERS))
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
    staged = kind < (0.75 if decoy else 0.2)
    native = kind > (0.85 if decoy else 0.65 if min(shape) < 400 else 0.5)
    which = scenes.pick(shape, rng, _NATIVE if native else _REDUCED, avoid)
    whole = not (native or staged) and rng.random() < 0.45
    native, index = which[1] == 0 and not (staged or whole), which[0]
    if staged:
        rgb = _staged(scenes, shape, rng, objects=choose((1, 1, 2, 3), rng) if decoy else 0)
        reshot = rng.random() < (0.5 if decoy else 0.7)
        rgb = (random_camera if reshot else random_development)(rng)(rgb)
    else:
        rgb, index = (
            scenes.whole(shape, rng, avoid) if whole else (scenes.crop(which, shape, rng), index)
        )
        if decoy:
            other = rgb if whole else scenes.crop(which, shape, rng)
            other = np.roll(other, shape[0] // 32 * 16, axis=0)
            rgb = _set_into(rgb, other, cut_out(other, rng), rng)
        rgb = random_look(rng)(rgb)
        if rng.random() < 0.2:
            rgb = random_sharpening(rng)(rgb)
    if rng.random() < 0.03:
        rgb = np.dstack([np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), np.uint8)] * 3)
    if rng.random() < (0.15 if native else 0.4 if staged else 0.55):
        rgb = random_jpeg(rng, scenes.tables, 68, 97)(rgb).rgb
    if rng.random() < (0.45 if native else 0.15):  # A crop that leaves the JPEG grid.
        top, left = rng.integers(8, size=2)
        rgb = np.pad(rgb[top:, left:], [(0, top), (0, left), (0, 0)], mode="reflect")
    return rgb, index


def _staged(scenes: Scenes, shape: Shape, rng: Rng, objects: int) -> ByteArray:
    """A new scene, with things in it whose light and focus differ from their surroundings."""
    recolour = rng.random() < 0.45  # If it always were, decoys would be known by their colours.
    rgb = scenes.stage(shape, rng, 0.45 if objects else 0.15, recolour)
    for _ in range(objects):
        sky = rng.random() < 0.2
        other = scenes.stage(shape, rng, 0.8 if sky else 0.2, recolour)
        rgb = _set_into(rgb, other, skyline(shape, rng) if sky else cut_out(other, rng), rng)
    return rgb


def _set_into(scene: ByteArray, thing: ByteArray, mask: BoolArray, rng: Rng) -> ByteArray:
    """Some real things have soft or ragged outlines, and others are as clean as a cut."""
    if rng.random() < 0.5:
        return blend_softly(scene, thing, mask, rng)
    return paste(scene, thing, mask, rng.uniform(0.5, 1.5))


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


def match_tone(donor: ByteArray, host: ByteArray, piece: BoolArray, rng: Rng) -> ByteArray:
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

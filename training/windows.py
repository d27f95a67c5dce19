"""The windows of pictures that the scene network is shown, chosen where it has most to learn."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.grids import mirrored_out
from splicecore.checking.cues.scene import PATCH
from training.edits.chance import Rng, log_uniform, one_of
from training.edits.looks import graded
from training.workspace import read_array

_PARTS = (16, 20), (16, 20), (14, 24), (20, 16)
_WHOLES = (24, 30), (24, 30), (20, 36), (30, 24)
"""In patches. A part costs a third of a whole, but only a whole shows what the app will show."""
_ONLY_WHOLES_FROM, _WHOLES_BEFORE = 0.9, 0.08
_MISTAKES_SHARE = 0.13
_TRIES = 3
_OUTLINE = np.ones((7, 7), np.uint8)


@dataclass(frozen=True)
class Mistake:
    """The pixel of an untouched picture that a network took for pasted."""

    picture: int
    row: int
    col: int


@dataclass(frozen=True)
class Windows:
    folder: Path
    numbers: range
    batch: int
    mistakes: Sequence[Mistake]

    def draw(self, rng: Rng, done: float) -> ByteArray:
        """(batch, rows, cols, 5): the pixels, the truth and its outline."""
        whole = done > _ONLY_WHOLES_FROM or rng.random() < _WHOLES_BEFORE
        rows, cols = one_of(_WHOLES if whole else _PARTS, rng)
        return np.stack([self._one((rows * PATCH, cols * PATCH), rng) for _ in range(self.batch)])

    def _one(self, shape: tuple[int, int], rng: Rng) -> ByteArray:
        if self.mistakes and rng.random() < _MISTAKES_SHARE:
            mistake = one_of(self.mistakes, rng)
            picture = read_array(self.folder, mistake.picture, "overview")
            return varied(picture, (mistake.row, mistake.col), shape, rng)
        for number in rng.integers(self.numbers.start, self.numbers.stop, _TRIES):
            picture = read_array(self.folder, number, "overview")
            if (picture.shape[0] > picture.shape[1]) == (shape[0] > shape[1]):
                break
        return varied(picture, _spot(picture[..., 3], rng), shape, rng)


def _spot(truth: ByteArray, rng: Rng) -> tuple[int, int]:
    """A pixel on the outline of the edit, or any pixel of an untouched picture."""
    outline = _outline(truth)
    place = rng.choice(np.flatnonzero(outline)) if outline.any() else rng.integers(truth.size)
    return divmod(int(place), int(truth.shape[1]))


def varied(
    picture: ByteArray, spot: tuple[int, int], shape: tuple[int, int], rng: Rng
) -> ByteArray:
    """A window round `spot`: shifted, mirrored and zoomed, so no answer hangs on the patches."""
    zoom = max(shape[0] / picture.shape[0], shape[1] / picture.shape[1], 1)
    if zoom > 1 or rng.random() < 0.2:
        zoom = min(zoom * log_uniform(1, 1.2, rng), 1.35)
        zoomed = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
        picture = np.asarray(zoomed, np.uint8)
    picture = mirrored_out(picture, shape)
    corner = np.multiply(spot, zoom) - rng.uniform(0.1, 0.9, 2) * shape
    top, left = corner.clip(0, np.subtract(picture.shape[:2], shape)).astype(int)
    window = picture[top : top + shape[0], left : left + shape[1]]
    window = (window[:, ::-1] if rng.random() < 0.5 else window).copy()
    if rng.random() < 0.3:
        window[..., :3] = graded(window[..., :3].copy(), 0.5, rng)
    return with_outline(window)


def with_outline(picture: ByteArray) -> ByteArray:
    """With a fifth plane, which is 255 along the edge of the edit."""
    return np.dstack([picture, _outline(picture[..., 3])])


def _outline(truth: ByteArray) -> ByteArray:
    inside = cv2.threshold(truth, 127, 255, cv2.THRESH_BINARY)[1]
    return np.asarray(cv2.morphologyEx(inside, cv2.MORPH_GRADIENT, _OUTLINE), np.uint8)

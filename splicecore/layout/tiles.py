"""Tells a pattern of one repeated tile from a collage."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.layout import sampling

_FEWEST_TILES = 7  # A meme repeats its photo a few times, and each of those is a photo.
_ALIKE = 0.05  # The squared difference of two repeats, next to that of unrelated parts.


def is_tiled(rgb: ByteArray, box: Box) -> bool:
    """Whether all that lies in the box repeats, down or across, many times in all."""
    down, across = (_repeats(sampling.lines(rgb, box, columns)) for columns in (False, True))
    return down * across >= _FEWEST_TILES


def _repeats(levels: ByteArray) -> float:
    """How many times the lines run through the same course."""
    lines = levels.astype(np.float32)
    lines -= lines.mean()
    differences = cv2.matchTemplate(lines, lines[: len(lines) // 2], cv2.TM_SQDIFF)[:, 0]
    unrelated = np.maximum.accumulate(differences)
    periods = np.flatnonzero(differences < _ALIKE * unrelated)
    periods = periods[unrelated[periods] > differences.max() / 2]
    return len(lines) / int(periods[0]) if len(periods) else 1

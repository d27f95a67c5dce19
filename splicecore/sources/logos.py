"""Tells logos and icons from photos. In doubt it is a photo, since a missed one goes unchecked."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray

_SHORTEST_SIDE, _FEWEST_PIXELS = 100, 160 * 160
_COLOURS, _THEIR_SHARE = 8, 0.85
_CUT_OUT_SIDE, _CLEAR_SHARE = 512, 0.05
_PATCH, _SHADED = 24, 0.6
_RINGING, _EDGE = 13, 80  # So far round so strong an edge, a JPEG ripples as if it were shaded.


def is_icon(width: int, height: int) -> bool:
    return min(width, height) < _SHORTEST_SIDE or width * height < _FEWEST_PIXELS


def is_logo(rgba: ByteArray, longest_side: int) -> bool:
    """By a sample of its pixels: a small cut-out, or flat colours with no patch of a photo."""
    is_clear = rgba[..., 3] < 128
    if longest_side <= _CUT_OUT_SIDE and is_clear.mean() > _CLEAR_SHARE:
        return True
    rgb = np.where(is_clear[..., None], 255, rgba[..., :3]).astype(np.uint8)
    counts = cv2.calcHist([rgb], [0, 1, 2], None, [32] * 3, [0, 256] * 3).ravel()
    if np.sort(counts)[-_COLOURS:].sum() < _THEIR_SHARE * counts.sum():
        return False
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    near, wide = (
        cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((side, side), np.uint8))
        for side in (2, _RINGING)
    )
    shaded = ((near > 0) & (wide < _EDGE)).astype(np.float32)
    return bool(cv2.blur(shaded, (_PATCH, _PATCH)).max() < _SHADED)

"""Kinds of copy that carry like amounts of evidence.

The kind follows from what the pixels went through, whatever file they now lie in.
"""

from typing import Literal

import numpy as np

from splicecore.cells.dct import ORDER, block_dct
from splicecore.cells.saves import saves
from splicecore.cells.usable import survey
from splicecore.imaging.photo import Photo

BANDS = ("lossless", "high", "medium", "low", "other", "rescaled", "small")
"""The message check-band-CODE names each."""

Grade = Literal["good", "worn"]
GRADES: tuple[Grade, ...] = ("good", "worn")
"""Best first. A further save can turn one band of a grade into another, so they share one rate."""

SMALL_PIXELS = 250_000

_FINEST = ORDER >= 10
_LEAST_GRAIN = 0.4  # In grey levels. Rounding to whole ones gives 0.29 on its own.
_SAMPLED_ROWS = 24


def band_of(photo: Photo) -> str:
    if photo.height * photo.width < SMALL_PIXELS:
        return "small"
    quality = photo.derived(saves).quality
    if quality is not None:
        return "high" if quality >= 93 else "medium" if quality >= 85 else "low"
    if photo.lossy:
        return "other"
    return "lossless" if photo.derived(_grain) >= _LEAST_GRAIN else "rescaled"


def grade_of(band: str) -> Grade:
    return "good" if band in ("lossless", "high", "medium") else "worn"


def band_within_picture(own: str) -> str:
    """The band of a photo in a screenshot or a collage. Putting it there has rescaled it."""
    return own if own in ("small", "low") else "rescaled"


def _grain(photo: Photo) -> float:
    """The finest detail in the calmer cells, where only a camera's noise puts any."""
    usable = photo.derived(survey).usable
    if not usable.any():
        return 0.0
    rows = np.flatnonzero(usable.any(axis=1))
    rows = rows[:: max(len(rows) // _SAMPLED_ROWS, 1)]
    blocks = np.concatenate([block_dct(photo.rgb, range(r, r + 1))[0][usable[r]] for r in rows])
    return float(np.quantile(np.sqrt((blocks[:, _FINEST] ** 2).mean(axis=1)), 0.25))

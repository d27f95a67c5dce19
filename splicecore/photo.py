"""A decoded photo, and what is known of how its file was coded."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import numpy as np

from splicecore.arrays import BoolArray, ByteArray, IntArray

T = TypeVar("T")

# The four lowest rows and columns of the JPEG standard's example luminance table (Annex K).
# Cameras differ wildly in the high frequencies, where there is little signal to lose.
_STANDARD_LOW_STEPS = np.array(
    [[16, 11, 10, 16], [12, 12, 14, 19], [14, 13, 16, 24], [14, 17, 22, 29]]
)


@dataclass(frozen=True, eq=False)
class JpegCoding:
    """The last JPEG compression of a file, as its header states it."""

    luma_table: IntArray
    """Quantisation steps (8, 8) in natural order, for the pixels as stored."""
    chroma_subsampled: bool
    orientation: int = 1
    """The EXIF orientation, 1 to 8, that turned the stored pixels upright."""

    @property
    def quality(self) -> int:
        """The libjpeg quality, 1 to 100, whose low-frequency steps are nearest to this file's."""
        qualities = np.arange(100, 0, -1)
        percent = np.where(qualities < 50, 5000 // qualities, 200 - 2 * qualities)
        tables = np.clip((_STANDARD_LOW_STEPS * percent[:, None, None] + 50) // 100, 1, 255)
        misfit = np.log(tables / np.maximum(self.luma_table[:4, :4], 1)) ** 2
        return int(qualities[misfit.sum(axis=(1, 2)).argmin()])


@dataclass(frozen=True, eq=False)
class Photo:
    """One upright photo. What is computed from it is kept with it, and freed with it."""

    rgb: ByteArray = field(repr=False)
    """Upright pixels (height, width, 3), C-contiguous, never resized."""
    sha256: str
    format: str
    lossy: bool = False
    """Whether the file's own coding discards detail (JPEG, HEIC, AVIF, lossy WebP, GIF)."""
    jpeg: JpegCoding | None = None
    transparent: BoolArray | None = field(default=None, repr=False)
    """Pixels (height, width) that are not fully opaque; None if there are none."""
    notes: tuple[str, ...] = ()
    """What the user should know about how the file was read."""
    _derived: dict[Callable[..., Any], Any] = field(default_factory=dict, init=False, repr=False)
    _lock: threading.RLock = field(default_factory=threading.RLock, init=False, repr=False)

    @classmethod
    def from_pixels(cls, rgb: ByteArray) -> "Photo":
        """The photo that a lossless file of these pixels would give."""
        rgb = np.ascontiguousarray(rgb)
        return cls(rgb, hashlib.sha256(rgb.data).hexdigest(), "PNG")

    @property
    def height(self) -> int:
        return int(self.rgb.shape[0])

    @property
    def width(self) -> int:
        return int(self.rgb.shape[1])

    def derived(self, compute: Callable[["Photo"], T]) -> T:
        """`compute(self)`, run once per photo however many callers or threads ask for it."""
        with self._lock:
            if compute not in self._derived:
                self._derived[compute] = compute(self)
            return cast(T, self._derived[compute])

"""A decoded photo, and what is known of how its file was coded."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray, IntArray, require_rgb
from splicecore.imaging.jpeg_tables import nearest_quality
from splicecore.messages import Message

T = TypeVar("T")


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
        return nearest_quality(self.luma_table)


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
    """Pixels (height, width) that show their background; None if there are none."""
    notes: tuple[Message, ...] = ()
    """What the user should know about how the file was read."""
    file: bytes = field(default=b"", repr=False)
    """The file that it was loaded from, for what that declares. Empty for bare pixels."""
    time: float | None = None
    """In seconds, if it is a frame of the video in `file`. Its `sha256` is then of its pixels."""
    described: dict[bytes, FloatArray] = field(default_factory=dict, repr=False, kw_only=True)
    """Descriptions by the hash of what was described. Parts that are cut from it share these."""
    _derived: dict[Callable[..., Any], Any] = field(default_factory=dict, init=False, repr=False)
    _locks: dict[Callable[..., Any], threading.Lock] = field(
        default_factory=dict, init=False, repr=False
    )

    def __post_init__(self) -> None:
        require_rgb(self.rgb)

    @classmethod
    def from_pixels(cls, rgb: ByteArray) -> "Photo":
        """The photo that a lossless file of these pixels would give.

        Args:
            rgb: Upright pixels, uint8 (height, width, 3), in the order red, green, blue.

        Raises:
            TypeError: If `rgb` is not a NumPy array of uint8.
            ValueError: If it has another shape, or no pixels.

        Example:
            >>> Photo.from_pixels(np.zeros((480, 640, 3), np.uint8)).width
            640
        """
        require_rgb(rgb)
        rgb = np.require(rgb, np.uint8, ["C", "W"])  # One memory layout, so kernels compile once.
        return cls(rgb, hashlib.sha256(rgb.data).hexdigest(), "PNG")

    @property
    def height(self) -> int:
        return int(self.rgb.shape[0])

    @property
    def width(self) -> int:
        return int(self.rgb.shape[1])

    def derived(self, compute: Callable[["Photo"], T]) -> T:
        """`compute(self)`, run once per photo however many callers or threads ask for it."""
        with self._locks.setdefault(compute, threading.Lock()):
            if compute not in self._derived:
                self._derived[compute] = compute(self)
            return cast(T, self._derived[compute])


def require_photo(value: object, name: str = "photo") -> None:
    """Raise `TypeError`, with advice, unless the argument called `name` is a `Photo`."""
    if not isinstance(value, Photo):
        raise TypeError(
            f"{name} must be a Photo, not {type(value).__name__}. "
            "Use load_photo for a file, or Photo.from_pixels for an array."
        )

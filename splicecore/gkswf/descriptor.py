"""From a photo to a texture value per block, and from those to the 12 features."""

from dataclasses import dataclass
from typing import Literal, get_args

import cv2
import numpy as np
import pywt

from splicecore.base.arrays import ByteArray, FloatArray, IntArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.kernels import kernel
from splicecore.base.threads import in_strips
from splicecore.gkswf.extension import COUNT, HAAR_REACH, extension
from splicecore.gkswf.whittaker import MAX_K, whittaker
from splicecore.imaging.photo import Photo
from splicecore.messages import Message

Reading = Literal["levels", "wavelet"]

READINGS: tuple[Reading, ...] = get_args(Reading)
KS = range(1, MAX_K + 1)
BLOCKS = (8, 16, 32, 64, 128)
CHANNELS = ("Y", "Cb", "Cr")
MOMENTS = ("mean", "variance", "skewness", "kurtosis")
FEATURE_NAMES = tuple(f"{channel} {moment}" for channel in CHANNELS for moment in MOMENTS)

_STRIP_PIXELS = 1 << 19  # of the photo at a time, so that the planes stay in the cache


@dataclass(frozen=True)
class Descriptor:
    reading: Reading = "levels"
    """What a block's probabilities are of: its grey levels, or its Haar detail coefficients."""
    k: int = 2
    block: int = 8
    extended: bool = False
    """Whether the features of `extension` follow the paper's 12."""

    def __post_init__(self) -> None:
        if self.reading not in READINGS or self.k not in KS or self.block not in BLOCKS:
            raise ValueError(
                f"A descriptor has a reading of {READINGS}, a k from 1 to {MAX_K} "
                f"and a block of {BLOCKS}."
            )

    def __call__(self, photo: Photo) -> FloatArray:
        """The texture T of each whole block in Y, Cb and Cr: float32 (3, rows, columns)."""
        rows, columns = photo.height // self.block, photo.width // self.block
        if rows * columns < 2:
            raise TooLittleEvidenceError(Message("classifier-photo-too-small", block=self.block))
        textures = np.zeros((3, rows, columns), np.float32)
        side, table = self._side, self._table()
        strip = max(_STRIP_PIXELS // (columns * self.block**2), 1)

        def fill(start: int, stop: int) -> None:
            for top in range(start, stop, strip):
                bottom = min(top + strip, stop)
                rgb = photo.rgb[top * self.block : bottom * self.block, : columns * self.block]
                luma, red, blue = cv2.split(cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb))
                for plane, out in zip((luma, blue, red), textures[:, top:bottom], strict=True):
                    subbands = self._subbands(np.asarray(plane, np.uint8))
                    for subband in subbands:
                        _add_block_textures(subband, side, table / len(subbands), out)

        in_strips(fill, rows)
        return textures

    def features(self, photo: Photo) -> FloatArray:
        """The 12 values of `FEATURE_NAMES`, and then any further ones."""
        parts = [moments(texture) for texture in photo.derived(self)]
        if self.extended:
            parts.append(photo.derived(self._extension))
        return np.concatenate(parts)

    @property
    def size(self) -> int:
        """How many features it gives."""
        return len(FEATURE_NAMES) + COUNT * self.extended

    @property
    def bounds(self) -> tuple[float, float]:
        """Limits of a block's texture, which is a weighted mean of T(p) / p."""
        ratios = self._table()[1:] / np.arange(1, self._side**2 + 1) * self._side**2
        return float(ratios.min()), float(ratios.max())

    @property
    def _side(self) -> int:
        return self.block if self.reading == "levels" else self.block // 2

    def _table(self) -> FloatArray:
        """T of the probability of a value that a block holds 0, 1, 2… times."""
        return whittaker(np.linspace(0, 1, self._side**2 + 1), self.k)

    def _extension(self, photo: Photo) -> FloatArray:
        table = whittaker(np.linspace(0, 1, self.block**2 + 1), self.k)

        def textures(values: IntArray) -> FloatArray:
            out = np.zeros(np.floor_divide(values.shape, self.block), np.float32)
            shifted = (values + np.int16(HAAR_REACH)).view(np.uint16)
            _add_block_textures(shifted, self.block, table, out)
            return out

        return extension(photo.rgb, self.block, textures)

    def _subbands(self, plane: ByteArray) -> list[IntArray]:
        if self.reading == "levels":
            return [plane]
        # No Haar filter crosses the edge of a block, so this is each block's own transform.
        _, details = pywt.dwt2(plane.astype(np.float32), "haar")
        return [np.rint(2 * detail + HAAR_REACH).astype(np.uint16) for detail in details]


def moments(values: FloatArray) -> FloatArray:
    """Mean, variance, skewness and kurtosis: Eq. 6 to 10. A constant has 0 for the last three."""
    mean = values.mean(dtype=np.float64)
    if values.min() == values.max():
        return np.array([mean, 0, 0, 0])
    deviations = values.astype(np.float64) - mean
    squares = deviations**2
    variance = squares.sum() / (values.size - 1)
    skewness = (squares * deviations).mean() / variance**1.5
    return np.array([mean, variance, skewness, (squares**2).mean() / variance**2])


@kernel
def _add_block_textures(plane: IntArray, side: int, table: FloatArray, out: FloatArray) -> None:
    """Adds to `out` each block's sum of `table[count]` over its distinct values."""
    counts = np.zeros(2 * HAAR_REACH + 1, np.uint16)
    for row in range(out.shape[0]):
        lines = plane[row * side : (row + 1) * side]
        for column in range(out.shape[1]):
            left = np.uint64(column * side)  # unsigned indices need no check for wrapping round
            for y in range(side):
                for x in range(side):
                    counts[lines[y, left + np.uint64(x)]] += 1
            total = 0.0
            for y in range(side):
                for x in range(side):
                    value = lines[y, left + np.uint64(x)]
                    total += table[counts[value]]  # a value met again adds T(0) = 0
                    counts[value] = 0
            out[row, column] += total

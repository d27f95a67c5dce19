"""Further features: every wavelet subband of each plane, a second scale, and neighbouring blocks.

The paper's 12 describe a photo's usual block, which a splice hardly changes. These also describe
its rare blocks, and how its areas differ. Their long tails are drawn in already.
"""

from collections.abc import Callable, Iterator

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray, IntArray
from splicecore.base.grids import blur

COUNT = 255
HAAR_REACH = 510
"""Twice a Haar detail of 8-bit pixels is a whole number within this of 0."""

_MOST_PIXELS = 1_500_000

Textures = Callable[[IntArray], FloatArray]
"""From whole numbers within `HAAR_REACH` of 0 to the texture T of each whole block of them."""


def extension(rgb: ByteArray, block: int, textures: Textures) -> FloatArray:
    """`COUNT` values: 85 for each of Y, Cb and Cr."""
    luma, red, blue = cv2.split(cv2.cvtColor(_fitted(rgb, 2 * block), cv2.COLOR_RGB2YCrCb))
    planes = (np.asarray(plane, np.uint8) for plane in (luma, blue, red))
    return np.array([value for plane in planes for value in _of_plane(plane, block, textures)])


def _fitted(rgb: ByteArray, side: int) -> ByteArray:
    """Reduced by a whole factor if it is large, and cut or mirrored to whole squares of `side`."""
    factor = min(int(np.ceil(np.sqrt(rgb.size / 3 / _MOST_PIXELS))), min(rgb.shape[:2]))
    small = cv2.resize(rgb, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
    height, width = (max(length // side, 1) * side for length in small.shape[:2])
    whole = cv2.copyMakeBorder(small, 0, side, 0, side, cv2.BORDER_REFLECT)
    return np.asarray(whole[:height, :width], np.uint8)


def _of_plane(plane: ByteArray, block: int, textures: Textures) -> Iterator[float]:
    half = cv2.resize(plane, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    maps, peaks = [], []
    for levels, side in (plane, block), (np.asarray(half, np.uint8), block // 2):
        across, down, diagonal = _details(levels)
        maps += [textures(levels), (textures(across) + textures(down)) / 2, textures(diagonal)]
        straight = np.maximum(np.abs(across), np.abs(down))
        peaks += [_peaks(straight, side), _peaks(np.abs(diagonal), side)]
    for texture in maps:
        steps = np.abs(np.r_[0, np.diff(texture, axis=0).ravel(), np.diff(texture).ravel()])
        yield from (*_moments(texture), steps.mean(), np.quantile(steps, 0.99))
        yield blur(texture, 2.5).std()
    # The scene sets the fine texture as it does the coarse. What is left over is the grain's.
    for rest in _unexplained(maps[1:3], by=[maps[0], *maps[3:]]):
        yield from (*_moments(blur(rest, 2))[1:], rest.std())
    # T counts a block's values and ignores their size, but a cut is a step sharper than a lens's.
    for peak in peaks:
        yield from (*_moments(peak), float(np.quantile(peak, 0.995)))
    for one, other in (1, 0), (0, 2), (1, 3):
        sharpness = peaks[one] - peaks[other]
        yield from (*_moments(sharpness), np.ptp(np.quantile(sharpness, (0.5, 0.995))))


def _details(levels: ByteArray) -> tuple[IntArray, IntArray, IntArray]:
    """Twice the three Haar details at every pixel, so that no cut falls between two pairs."""
    padded = np.pad(levels.astype(np.int16), ((0, 1), (0, 1)), "edge")
    sums, steps = padded[:-1] + padded[1:], padded[:-1] - padded[1:]
    return sums[:, :-1] - sums[:, 1:], steps[:, :-1] + steps[:, 1:], steps[:, :-1] - steps[:, 1:]


def _peaks(sizes: IntArray, side: int) -> FloatArray:
    """The logarithm of the largest value in each block."""
    largest = cv2.dilate(sizes, np.ones((side, side), np.uint8), anchor=(0, 0))
    return np.log1p(largest[::side, ::side].astype(np.float32))


def _unexplained(maps: list[FloatArray], by: list[FloatArray]) -> list[FloatArray]:
    """What a quadratic fit to the maps `by`, of any size, leaves of each of `maps`."""
    shape = maps[0].shape
    known = np.column_stack([cv2.resize(each, shape[::-1]).ravel() for each in by])
    terms = np.column_stack([known, known**2, np.ones(len(known))])
    wanted = np.column_stack([each.ravel() for each in maps])
    rests = wanted - terms @ np.linalg.lstsq(terms, wanted, rcond=1e-6)[0]
    return [rest.reshape(shape) for rest in rests.T]


def _moments(values: FloatArray) -> list[float]:
    """The mean, the deviation, and the skewness and kurtosis with their tails drawn in."""
    mean, spread = values.mean(dtype=np.float64), values.std(dtype=np.float64)
    standard = (values - mean) / (spread + 1e-4)
    squares = standard**2
    skewness, kurtosis = (squares * standard).mean(), (squares**2).mean()
    return [float(mean), float(spread), np.arcsinh(skewness), np.log1p(kurtosis)]

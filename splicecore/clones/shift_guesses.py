"""Leads from the texture's correlation with itself. These need no keypoints, so they find sky,
water and sand, but only if it was moved, or flipped and moved."""

import cv2
import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.clones.guesses import NEAREST, Guess
from splicecore.clones.reductions import Reductions

_LEAST_PEAK = 5.5  # In standard deviations of the correlation at the shifts round it.
_SURROUNDINGS = (25, 25)


def shift_guesses(reductions: Reductions, most: int) -> list[Guess]:
    """The clearest first."""
    width, height = reductions.size
    shape = cv2.getOptimalDFTSize(2 * height), 2 * cv2.getOptimalDFTSize(width)
    spectrum = np.fft.rfft2(reductions.texture, shape, norm="ortho")
    power = spectrum.real**2 + spectrum.imag**2
    # Evening out the spectrum makes a copy's peak sharp, and weakens lines and regular patterns.
    spectrum /= np.sqrt(cv2.blur(power, (9, 9)) + 0.05 * power.mean() + 1e-6)
    found = []
    # Up and down give the same moves, so one half of the shifts is enough.
    moved = np.fft.irfft2(spectrum * spectrum.conj(), shape)[:height]
    moved = np.roll(moved, width, axis=1)[:, : 2 * width]
    moved[:NEAREST, width - NEAREST : width + NEAREST] = 0
    for peak, x, y in _peaks(moved, most):
        found.append((peak, [[1, 0, x - width], [0, 1, y], [0, 0, 1]]))
    upside_down = np.roll(spectrum[::-1], 1, axis=0)
    flipped = np.fft.irfft2(spectrum * upside_down, shape)[:height, : 2 * width]
    flipped[0] *= 0.5**0.5  # Without a shift up or down, each pixel is counted twice.
    flipped[:, : 4 * NEAREST] = flipped[:, -4 * NEAREST :] = 0  # There is no room for twins.
    for peak, x, y in _peaks(flipped, most):
        found.append((peak, [[-1, 0, x], [0, 1, y], [0, 0, 1]]))
    found.sort(key=lambda each: -each[0])
    return [Guess(np.array(matrix, float), np.zeros((0, 2))) for _, matrix in found[:most]]


def _peaks(correlation: FloatArray, most: int) -> list[tuple[float, int, int]]:
    """The height, x and y of those that stand out most."""
    squares = correlation * correlation
    floor = 0.1 * squares.mean() + 1e-12
    heights = correlation / np.sqrt(cv2.blur(squares, _SURROUNDINGS).clip(0) + floor)
    peaks = []
    for _ in range(most):
        _, peak, _, (x, y) = cv2.minMaxLoc(heights)
        if peak < _LEAST_PEAK:
            break
        peaks.append((peak, x, y))
        heights[max(y - 4, 0) : y + 5, max(x - 4, 0) : x + 5] = 0
    return peaks

"""What palettes and WebP saves leave in the pixels, whatever file those lie in now."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray

_PALETTE = 256
_SAMPLED_PIXELS = 50_000
_MACROBLOCK = 16
_SAMPLED_LINES = 400
_LARGEST_STEP = 3  # In grey levels. A larger one is the scene's.
_LEAST_CONTRAST = 0.05  # Of the mean step.


def has_palette(rgb: ByteArray) -> bool:
    """Whether the colours fit a palette. Greys always do, so most of those must be missing."""
    pixels = rgb.reshape(-1, 3)
    sample = pixels[:: len(pixels) // _SAMPLED_PIXELS + 1].astype(np.int32)
    colours = len(np.unique(sample @ np.array([1, 2**8, 2**16], np.int32)))
    if (sample == sample[:, :1]).all():
        return bool(2 * colours < np.ptp(sample))
    return colours <= _PALETTE


def has_webp_grid(rgb: ByteArray) -> bool:
    """Whether steps gather at every 4th or 16th pixel both ways. JPEG's do only at every 8th."""
    down, across = (max(length // _SAMPLED_LINES, 1) for length in rgb.shape[:2])
    contrasts = np.array([_contrasts(rgb[::down]), _contrasts(rgb[:, ::across].swapaxes(0, 1))])
    return bool((contrasts.min(axis=0) > _LEAST_CONTRAST).any())


def _contrasts(lines: ByteArray) -> FloatArray:
    """How much more the lines step at the edges of WebP's blocks, and of its macroblocks."""
    luma = cv2.cvtColor(np.ascontiguousarray(lines), cv2.COLOR_RGB2GRAY).astype(np.int16)
    steps = np.minimum(np.abs(np.diff(luma, prepend=luma[:, :1])), _LARGEST_STEP).mean(axis=0)
    at = steps[: len(steps) // _MACROBLOCK * _MACROBLOCK].reshape(-1, _MACROBLOCK).T
    blocks = at[4::8].mean(axis=0) - at[2::4].mean(axis=0)
    macroblocks = (at[0] - at[8]) / 2  # Noisier, so it counts half.
    return np.asarray(np.median([blocks, macroblocks], axis=1) / (steps.mean() + 1e-6))

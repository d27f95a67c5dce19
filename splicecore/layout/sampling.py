"""Reads a few pixels of a picture, so that the work hardly grows with its size.

Pixels are picked, not averaged: a drawn colour stays exact, and a cut stays sharp.
"""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box

SAMPLES = 160
"""Along each line."""


def sketch(rgb: ByteArray, longest_side: int) -> tuple[ByteArray, int]:
    """Every `stride`-th pixel, so that no side is past `longest_side`; and that stride."""
    stride = -(-max(rgb.shape[:2]) // longest_side)
    rows, cols = (max(length // stride, 1) for length in rgb.shape[:2])
    whole = rgb[: rows * stride, : cols * stride]
    picked = cv2.resize(whole, (cols, rows), interpolation=cv2.INTER_NEAREST)
    return np.asarray(picked, np.uint8), stride


def reduced(pixels: ByteArray, side: int) -> ByteArray:
    """With no side longer than `side`. Unlike a sketch, it averages."""
    shrink = max(pixels.shape[:2]) / side
    if shrink <= 1:
        return pixels
    size = max(round(pixels.shape[1] / shrink), 1), max(round(pixels.shape[0] / shrink), 1)
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)


def lines(rgb: ByteArray, box: Box, columns: bool) -> ByteArray:
    """The brightness (lines, `SAMPLES`) along every row of the box, or along every column."""
    size = (box.width, SAMPLES) if columns else (SAMPLES, box.height)
    picked = grey(np.asarray(cv2.resize(rgb[box.slices], size, interpolation=cv2.INTER_NEAREST)))
    return np.ascontiguousarray(picked.T if columns else picked)


def grey(rgb: ByteArray) -> ByteArray:
    return np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), np.uint8)


def steps(levels: ByteArray) -> ByteArray:
    """How far each line differs from the one before it; 0 for the first."""
    return np.asarray(cv2.absdiff(levels, np.vstack([levels[:1], levels[:-1]])), np.uint8)

"""Filters and padding for pixels, and for coarse grids in which some entries are unknown."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray


def blur(grid: FloatArray, sigma: float) -> FloatArray:
    return np.asarray(cv2.GaussianBlur(grid.astype(np.float32), (0, 0), sigma), np.float32)


def weighted_blur(grid: FloatArray, weight: FloatArray, sigma: float) -> FloatArray:
    """A Gaussian mean of the entries with weight; NaN where an entry has none."""
    known = weight > 0
    total = blur(np.where(known, grid, 0) * weight, sigma)
    return np.divide(total, blur(weight, sigma), np.full_like(total, np.nan), where=known)


def block_means(cells: FloatArray, pool: int) -> FloatArray:
    """Means over blocks of `pool`×`pool` entries; the last row and column may hold fewer."""
    means = cells.astype(np.float32)
    for axis in (0, 1) if pool > 1 else ():
        starts = np.arange(0, cells.shape[axis], pool)
        counts = np.diff(starts, append=cells.shape[axis]).astype(np.float32)
        means = np.add.reduceat(means, starts, axis)
        means /= counts.reshape(-1, *[1] * (cells.ndim - axis - 1))
    return means


def pad_to(grid: FloatArray, shape: tuple[int, ...]) -> FloatArray:
    """`grid` cut or extended with its last row and column to `shape` (rows, cols)."""
    rows, cols = (np.minimum(np.arange(shape[axis]), grid.shape[axis] - 1) for axis in (0, 1))
    return np.asarray(grid[np.ix_(rows, cols)])


def contrast(values: FloatArray, reach: int) -> FloatArray:
    """How much `values` (rows, cols, d) change across each block, `reach` blocks either side."""
    padded = cv2.copyMakeBorder(values, reach, reach, reach, reach, cv2.BORDER_REPLICATE)
    inner = slice(reach, -reach)
    down = padded[2 * reach :, inner] - padded[: -2 * reach, inner]
    across = padded[inner, 2 * reach :] - padded[inner, : -2 * reach]
    return np.asarray(np.sqrt(np.einsum("ijd->ij", down * down + across * across)), np.float32)


def mirrored_out(rgb: ByteArray, shape: tuple[int, int]) -> ByteArray:
    """`rgb` itself if it holds `shape`, and else mirrored downwards and to the right to do so."""
    below, beside = np.maximum(np.subtract(shape, rgb.shape[:2]), 0)
    return np.pad(rgb, [(0, below), (0, beside), (0, 0)], "symmetric") if below or beside else rgb

"""Reads a coarse JPEG save that later resizing or saving has buried.

The save left each block's lowest frequencies on multiples of their steps. Resizing moves the blocks
but keeps those frequencies, so the multiples show again when the blocks are laid where they were.
Every scale is tried, with the grid starting in the top left corner: a crop hides the save.

The sizes tried run from half to three times the present one, against libjpeg's tables alone. A save
of quality 70 to 84 is often missed, above all at 80 or under two thirds of its size.
"""

from functools import cache
from itertools import product

import cv2
import numpy as np
from scipy.ndimage import maximum_filter1d

from splicecore.base.arrays import FloatArray
from splicecore.cells.grid import CELL
from splicecore.imaging.jpeg_tables import standard_tables
from splicecore.imaging.orientation import stored_photo
from splicecore.imaging.photo import Photo

_WINDOW = 768  # In pixels. A wider one needs finer steps between the scales.
_LEAST_SCALE, _MOST_SCALE = 0.5, 3.0  # The earlier picture's size over this one's.
_SCOUTS, _WITNESSES = 160, 2000  # Blocks that try every scale, and that then try the best few.
_FEWEST_BLOCKS = 50
_SHORTLIST = 4
_LEAST_SIGNIFICANCE = 8.0  # In standard deviations.
_CONTROL = 1.03  # At a scale that is off by this factor, only the scene can make a pattern.
_PEAK_WIDTH, _HIGH_PEAK = 15, 0.6
_BLOCKS_AT_ONCE = 8000

_SAMPLES = 4  # Along a block's side.
_DOWN, _ACROSS = (axis.ravel()[1:] for axis in np.indices((3, 3)))
_BASIS = cv2.dct(np.eye(_SAMPLES, dtype=np.float32), flags=cv2.DCT_ROWS).T
_TRANSFORM = np.kron(_BASIS, _BASIS)[_DOWN * _SAMPLES + _ACROSS].T * CELL / _SAMPLES
_QUALITIES = np.r_[5:30, 30:70:2, 70:84, 85:91]  # A blurred 85 would pass for 84.
_BIN, _BINS = 0.5, 384
_MOST_MULTIPLES = 3  # Beyond these, the unknown softness of the resizing blurs them.


def buried_quality(photo: Photo) -> int | None:
    """The libjpeg quality, up to 90, of the coarsest save that shows at any scale; else None."""
    rgb = stored_photo(photo).rgb
    luma = cv2.cvtColor(rgb[:_WINDOW, :_WINDOW], cv2.COLOR_RGB2GRAY).astype(np.float32)
    places = _calm_places(luma)
    if len(places) < _FEWEST_BLOCKS:
        return None
    size = np.array(rgb.shape[1::-1])
    qualities = []
    for earlier in (size, *_likely_sizes(luma, places[:_SCOUTS], size)):
        # Each side was rounded to whole pixels on its own.
        scales = (earlier + np.array(list(product((-1, 0, 1), repeat=2)))) / size
        significance = _significance(luma, places, scales)
        significance -= _significance(luma, places, scales[:1] * _CONTROL).clip(min=0)
        if significance.max() > _LEAST_SIGNIFICANCE:
            qualities.append(_coarsest(significance.max(axis=0)))
    return min(qualities, default=None)


def _coarsest(significance: FloatArray) -> int:
    """The lowest quality among the high peaks. A third of a step has the step's multiples too."""
    is_peak = significance == maximum_filter1d(significance, _PEAK_WIDTH)
    return int(_QUALITIES[is_peak & (significance > _HIGH_PEAK * significance.max())][0])


def _calm_places(luma: FloatArray) -> FloatArray:
    """(n, 2) of x and y. First those with a little detail, which resizing disturbs least."""
    side, inner = (CELL, CELL), slice(CELL, -CELL, CELL)
    variance = (cv2.blur(luma**2, side) - cv2.blur(luma, side) ** 2)[inner, inner]
    rows, cols = np.nonzero((variance > 1) & (variance < 20**2))
    order = np.random.default_rng(0).permutation(len(rows))
    order = order[np.argsort(variance[rows, cols][order] > 6**2, kind="stable")][:_WITNESSES]
    return (np.column_stack([cols, rows])[order] + 1).astype(np.float32) * CELL


def _likely_sizes(luma: FloatArray, places: FloatArray, size: FloatArray) -> FloatArray:
    """(n, 2): other widths and heights at which the picture may have been saved."""
    scales = np.arange(_LEAST_SCALE, _MOST_SCALE, 1 / max(luma.shape))
    sizes = np.rint(scales[np.abs(scales - 1) > 0.005, None] * size)
    scouted = _significance(luma, places, sizes / size).max(axis=1)
    return np.asarray(sizes[np.argsort(scouted)[-_SHORTLIST:]])


def _significance(luma: FloatArray, places: FloatArray, scales: FloatArray) -> FloatArray:
    """(scales, qualities): how far the coefficients gather on the multiples of that table."""
    parts = np.array_split(scales, -(-len(scales) * len(places) // _BLOCKS_AT_ONCE))
    sums = [_histograms(luma, places, part.astype(np.float32)) @ _waves() for part in parts]
    agreement, variance = np.hsplit(np.vstack(sums), 2)
    return np.asarray(agreement / np.sqrt(variance + 1))


def _histograms(luma: FloatArray, places: FloatArray, scales: FloatArray) -> FloatArray:
    """For each (x, y) of `scales`, the sizes of each frequency in the blocks under `places`."""
    sides = CELL / scales[:, None]
    corners = np.floor(places / sides)
    within = (np.indices((_SAMPLES, _SAMPLES), np.float32)[::-1].reshape(2, -1) + 0.5) / _SAMPLES
    xs, ys = (
        ((corners[..., [axis]] + within[axis]) * sides[..., [axis]] - 0.5).reshape(-1, _SAMPLES**2)
        for axis in range(2)
    )
    sizes = np.abs(cv2.remap(luma, xs, ys, cv2.INTER_LINEAR) @ _TRANSFORM)
    # The resizing, and the sampling here, both soften the blocks.
    kept = (np.sinc(_ACROSS / sides[..., :1] / 2) * np.sinc(_DOWN / sides[..., 1:] / 2)) ** 2.5
    bins = sizes.reshape(len(scales), len(places), -1) / (_BIN * kept).astype(np.float32)
    firsts = np.arange(kept.size).reshape(kept.shape) * _BINS
    counts = np.bincount(
        (bins.clip(max=_BINS - 1).astype(int) + firsts).ravel(), None, kept.size * _BINS
    )
    return counts.reshape(len(scales), -1).astype(np.float32)


@cache
def _waves() -> FloatArray:
    """(bins of all frequencies, qualities): 1 on a multiple of the step, and −1 between two.

    Their squares follow, as further columns.
    """
    steps = standard_tables(_QUALITIES)[:, _DOWN, _ACROSS, None]
    multiples = ((np.arange(_BINS) + 0.5) * _BIN / steps).reshape(len(_QUALITIES), -1).T
    # Zeros follow the scene more than the history.
    counted = (multiples > 0.5) & (multiples < _MOST_MULTIPLES + 0.5)
    counted[_BINS - 1 :: _BINS] = False  # The last bin holds all that is larger.
    waves = np.cos(2 * np.pi * multiples) * counted
    return np.hstack([waves, waves**2], dtype=np.float32)

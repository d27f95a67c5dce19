"""The luminance tables that libjpeg, and so most software, writes at each quality."""

import numpy as np

from splicecore.base.arrays import IntArray

# The example table of the JPEG standard (ITU-T T.81, Annex K), in natural order.
_STANDARD = np.array(
    [
        [16, 11, 10, 16, 24, 40, 51, 61],
        [12, 12, 14, 19, 26, 58, 60, 55],
        [14, 13, 16, 24, 40, 57, 69, 56],
        [14, 17, 22, 29, 51, 87, 80, 62],
        [18, 22, 37, 56, 68, 109, 103, 77],
        [24, 35, 55, 64, 81, 104, 113, 92],
        [49, 64, 78, 87, 103, 121, 120, 101],
        [72, 92, 95, 98, 112, 100, 103, 99],
    ]
)
_LEAST_AGREEMENT = 0.7
_MOST_MISFIT = 0.3  # So that one misread step counts for little.


def standard_tables(qualities: IntArray) -> IntArray:
    """Steps (n, 8, 8) for n qualities from 1 to 100."""
    percent = np.where(qualities < 50, 5000 // qualities, 200 - 2 * qualities)
    return np.asarray(np.clip((_STANDARD * percent[:, None, None] + 50) // 100, 1, 255))


def nearest_quality(table: IntArray) -> int:
    """The quality whose 16 lowest frequencies are nearest to those of `table` (8, 8).

    Cameras differ wildly in the high frequencies, where there is little signal to lose. These
    only decide between qualities that share the low ones, as 74 and 75 do.
    """
    qualities = np.arange(100, 0, -1)
    misfit = np.log(standard_tables(qualities) / np.maximum(table, 1)) ** 2
    low, whole = misfit[:, :4, :4].sum(axis=(1, 2)), misfit.sum(axis=(1, 2))
    return int(qualities[np.lexsort((whole, low))[0]])


def completed_table(steps: IntArray) -> IntArray:
    """A whole table (8, 8) for steps that were read from pixels, where 0 is one that did not show.

    The nearest standard table fills the gaps. If it explains most steps it stands for all, since a
    misread step is likelier than a table that is nearly standard.
    """
    tables, known = standard_tables(np.arange(100, 0, -1)), steps > 0
    misfit = np.minimum(np.abs(np.log(tables[:, known] / steps[known])), _MOST_MISFIT)
    nearest = tables[misfit.sum(axis=1).argmin()]
    if (nearest == steps)[known].mean() >= _LEAST_AGREEMENT:
        return np.asarray(nearest)
    return np.where(known, steps, nearest)

"""Moves a map's outlines onto a photo's edges."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray

_REGULARISER = 3e-4


def guided_filter(values: FloatArray, rgb: ByteArray, radius: int, shrink: int = 1) -> FloatArray:
    """`values` through a colour guided filter (He et al. 2013), at the size of `rgb`.

    With `shrink`, the local fits are made on a smaller copy, which is quicker and nearly the same.
    """
    size = rgb.shape[1], rgb.shape[0]
    small = -(-size[0] // shrink), -(-size[1] // shrink)
    window = (2 * (radius // shrink) + 1,) * 2

    def mean(plane: FloatArray) -> FloatArray:
        return np.asarray(cv2.blur(plane, window), np.float32)

    source = np.asarray(cv2.resize(values, small), np.float32)
    guide = [np.asarray(plane, np.float32) / 255 for plane in cv2.split(rgb)]
    planes = [np.asarray(cv2.resize(plane, small), np.float32) for plane in guide]
    centres, centre = [mean(plane) for plane in planes], mean(source)
    cov = {
        (i, j): mean(planes[i] * planes[j]) - centres[i] * centres[j] + _REGULARISER * (i == j)
        for i in range(3)
        for j in range(i, 3)
    }
    cov |= {(j, i): value for (i, j), value in cov.items()}
    cross = [mean(planes[i] * source) - centres[i] * centre for i in range(3)]
    # A 3×3 solve at every pixel, by cofactors.
    cofactor = {
        (i, j): cov[(i + 1) % 3, (j + 1) % 3] * cov[(i + 2) % 3, (j + 2) % 3]
        - cov[(i + 1) % 3, (j + 2) % 3] * cov[(i + 2) % 3, (j + 1) % 3]
        for i, j in cov
    }
    determinant = sum(cov[0, j] * cofactor[0, j] for j in range(3))
    offset, filtered = centre, np.zeros_like(guide[0])
    for i in range(3):
        slope = np.asarray(sum(cofactor[i, j] * cross[j] for j in range(3)) / determinant)
        offset = offset - slope * centres[i]
        filtered += cv2.resize(mean(slope), size) * guide[i]
    return np.asarray(filtered + cv2.resize(mean(offset), size), np.float32)

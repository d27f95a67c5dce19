"""Moves a coarse map's outlines onto the photo's edges."""

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray

_REGULARISER = 3e-4


def snap_to_edges(values: FloatArray, rgb: ByteArray, zoom: int) -> FloatArray:
    """`values` over `rgb`, `zoom` times finer, through a colour guided filter (He et al. 2013)."""
    size = values.shape[1] * zoom, values.shape[0] * zoom
    guide = cv2.resize(rgb, size, interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    source = cv2.resize(values, size, interpolation=cv2.INTER_LINEAR)
    window = (2 * zoom + 1, 2 * zoom + 1)

    def mean(plane: FloatArray) -> FloatArray:
        return np.asarray(cv2.blur(plane, window), np.float32)

    planes = [np.asarray(plane, np.float32) for plane in cv2.split(guide)]
    centres, centre = [mean(plane) for plane in planes], mean(np.asarray(source, np.float32))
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
    offset, snapped = centre, np.zeros_like(centre)
    for i in range(3):
        slope = np.asarray(sum(cofactor[i, j] * cross[j] for j in range(3)) / determinant)
        offset = offset - slope * centres[i]
        snapped += mean(slope) * planes[i]
    return snapped + mean(offset)

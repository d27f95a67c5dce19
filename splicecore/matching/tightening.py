"""Makes a move from one part of a picture to another exact to a small fraction of a pixel.

This is the inverse compositional alignment of Baker and Matthews (2004), with robust weights.
"""

import cv2
import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.matching import warping

_ROUNDS = 8
_SETTLED = 0.02  # Pixels.
_DAMPING = 0.01


def tightened(detail: FloatArray, points: FloatArray, matrix: FloatArray) -> FloatArray:
    """The affine matrix near `matrix` that takes `points` (n, 2) to where `detail` is most alike.

    Args:
        detail: A float32 picture (height, width) without its shading, so of mean 0.
        matrix: (3, 3), right to a pixel or two.
    """
    if not len(points):
        return matrix
    points = points.round()
    own = _at(detail, points)
    slopes = [(_at(detail, points + way) - _at(detail, points - way)) / 2 for way in np.eye(2)]
    centre, spread = points.mean(axis=0), points.std(axis=0).max() + 1
    to_unit = np.array([[1, 0, -centre[0]], [0, 1, -centre[1]], [0, 0, spread]]) / spread
    unit = np.vstack([warping.moved(points, to_unit).T, np.ones(len(points))])
    # The last term lets the contrast differ.
    terms = np.vstack([slopes[0] * unit, slopes[1] * unit, own])
    strength = np.hypot(*slopes) + np.abs(own)
    strength += np.median(strength) + 0.1
    for _ in range(_ROUNDS):
        errors = _at(detail, warping.moved(points, matrix)) - own
        misfits = np.abs(errors) / strength
        weighted = terms / (strength * (1 + (misfits / (3 * misfits.mean() + 1e-3)) ** 2))
        normal = weighted @ terms.T
        normal += np.eye(7) * (_DAMPING * np.trace(normal) / 7 + 1e-6)
        step = np.linalg.solve(normal, weighted @ errors)[:6].reshape(2, 3)
        matrix = matrix @ (np.eye(3) - np.vstack([step, np.zeros(3)]) @ to_unit)
        if np.abs(step).max() < _SETTLED:
            break
    return matrix


def _at(picture: FloatArray, points: FloatArray) -> FloatArray:
    x, y = np.ascontiguousarray(points.T[:, None], np.float32)
    return np.asarray(cv2.remap(picture, x, y, cv2.INTER_LINEAR), float).ravel()

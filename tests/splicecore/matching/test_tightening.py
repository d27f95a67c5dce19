import cv2
import numpy as np

from splicecore.base.grids import blur
from splicecore.matching import warping
from splicecore.matching.tightening import tightened


def test_a_move_that_is_a_pixel_off_becomes_exact():
    noise = np.random.default_rng(0).normal(0, 40, (120, 260))
    detail = blur(noise, 1.5) - blur(noise, 4)
    true = np.vstack([cv2.getRotationMatrix2D((60, 60), 10, 1.05), (0, 0, 1)])
    true[0, 2] += 130.3
    detail[:, 130:] = warping.fetched(detail, np.linalg.inv(true), (260, 120))[:, 130:]
    points = np.indices((50, 50)).reshape(2, -1).T + 35.0
    rough = true + np.array([[0.01, 0, 0.4], [0, 0, -0.9], [0, 0, 0]])
    exact = tightened(detail, points, rough)
    assert np.abs(warping.moved(points, exact) - warping.moved(points, true)).max() < 0.1

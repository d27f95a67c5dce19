import numpy as np

from splicecore.detector.snapping import snap_to_edges


def test_a_soft_outline_becomes_a_step_at_the_photos_edge():
    rgb = np.full((64, 128, 3), 60, np.uint8)
    rgb[:, 60:] = 200, 90, 40
    soft = np.tile(np.clip(np.arange(16, dtype=np.float32) - 7, -2, 2), (8, 1))
    steps = np.diff(snap_to_edges(soft, rgb, 4)[16])
    assert steps.argmax() == 29
    assert steps.max() > 0.75

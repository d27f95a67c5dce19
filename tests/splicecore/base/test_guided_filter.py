import numpy as np
import pytest

from splicecore.base.guided_filter import guided_filter


@pytest.mark.parametrize("shrink", [1, 2])
def test_a_soft_outline_becomes_a_step_at_the_photos_edge(shrink):
    rgb = np.full((64, 128, 3), 60, np.uint8)
    rgb[:, 60:] = 200, 90, 40
    soft = np.tile(np.clip(np.arange(16, dtype=np.float32) - 7, -2, 2), (8, 1))
    steps = np.diff(guided_filter(soft, rgb[::2, ::2], 4, shrink)[16])
    assert steps.argmax() == 29
    assert steps.max() > 0.75

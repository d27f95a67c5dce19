import numpy as np
import pytest

from splicecore.base.scoremap import Scale, ScoreMap
from splicecore.rendering.outlines import _number_places


@pytest.mark.parametrize("gap", [4, 5, 6])
def test_a_number_does_not_stand_between_its_region_and_the_one_above(gap):
    grid = np.zeros((60, 60), np.float32)
    grid[10:20, 10:50], grid[20 + gap : 40, 20:40] = 1, 0.9
    score_map = ScoreMap("check", grid, 5, (300, 300), Scale(0, 1, 0.5))
    lower = max(score_map.regions(), key=lambda region: region.box.top)
    ((_, y),) = _number_places((300, 300), np.eye(3), score_map, [lower], 0.5, 10)
    assert y - 100 >= 20

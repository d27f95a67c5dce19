import numpy as np

from splicecore.base.scoremap import Scale, ScoreMap

GRID = np.array([[0, 2, np.nan], [0, 0, 0], [3, 1.5, 0]], np.float32)
MAP = ScoreMap("gu", GRID, step=2, shape=(5, 6), scale=Scale(0, 3, 1), overhang=(1, 0))


def test_the_grid_expands_from_its_overhang():
    np.testing.assert_array_equal(MAP.scores(), GRID.repeat(2, 0).repeat(2, 1)[1:])
    assert np.argwhere(MAP.mask(2.5)).tolist() == [[3, 0], [3, 1], [4, 0], [4, 1]]


def test_regions_come_largest_first_and_lie_on_the_photo():
    regions = [(region.number, region.box, region.peak) for region in MAP.regions()]
    assert regions == [(1, (0, 3, 4, 2), 3), (2, (2, 0, 2, 1), 2)]


def test_a_reduced_preview_keeps_a_small_hot_spot():
    grid = np.zeros((300, 400), np.float32)
    grid[123, 321] = 1
    preview = ScoreMap("gu", grid, 8, (2400, 3200), MAP.scale).preview(40)
    assert preview.shape == (30, 40)
    assert preview[12, 32] == 1

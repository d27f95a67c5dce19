import numpy as np
import pytest

from splicecore import Box, Region, Scale, ScoreMap
from splicecore.checking.credit import credited_cues

REGION = Region(1, Box(0, 0, 16, 16), 0.04, 1.0)


def raised(level):
    grid = np.zeros((10, 10), np.float32)
    grid[:2, :2] = level
    return ScoreMap("any", grid, 8, (80, 80), Scale(0, 1, np.inf))


@pytest.mark.parametrize(
    ("odds_without", "own_levels", "credited"),
    [
        ((3, 0), (0, 0), ("b", "a")),
        ((0, 4.5), (0, 0), ("a",)),
        ((0, 4.5), (0, 0.9), ("a", "b")),
        ((4.8, 4.5), (0, 0), ("b",)),
    ],
)
def test_a_cue_counts_if_it_is_missed_or_stands_out(odds_without, own_levels, credited):
    without, maps = (
        dict(zip("ab", map(raised, levels), strict=True)) for levels in (odds_without, own_levels)
    )
    assert credited_cues(REGION, raised(5), without, maps) == credited

import numpy as np
import pytest

from splicecore.base import threads
from splicecore.cells.cooccurrence import CLASSES, FOLD, luma_histograms
from tests import oracle


def grain(shape, seed=0):
    return np.random.default_rng(seed).integers(100, 104, (*shape, 3), np.uint8)


def test_the_81_runs_fold_into_25_classes():
    assert len(FOLD) == 81
    assert set(FOLD) == set(range(CLASSES))


@pytest.mark.parametrize(("shape", "q"), [((16, 24), 2), ((19, 17), 4), ((8, 8), 6)])
def test_counts_equal_the_papers_equations(shape, q):
    rgb = grain(shape, q)
    np.testing.assert_array_equal(luma_histograms(rgb, q / 2), oracle.cell_counts(rgb, q))


def test_a_ramp_has_no_residual():
    ramp = np.tile(np.arange(0, 96, 3, np.uint8)[None, :, None], (32, 1, 3))
    inner = luma_histograms(ramp, 1)[1, 1]
    zeros = oracle.CLASSES.index((0, 0, 0, 0))
    assert inner[zeros] == inner[CLASSES + zeros] == 128


def test_the_number_of_cores_changes_nothing(monkeypatch):
    rgb, results = grain((88, 40)), []
    for cores in 1, 5:
        monkeypatch.setattr(threads, "usable_cores", lambda cores=cores: cores)
        results.append(luma_histograms(rgb, 2))
    np.testing.assert_array_equal(*results)

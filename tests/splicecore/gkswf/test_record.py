import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from splicecore.gkswf.record import ANY_COPY, Roc, count_sides, evened, record_of
from splicecore.runtime.bands import BANDS
from splicecore.runtime.rates import Count


def test_auc_is_scikit_learns_with_ties():
    rng = np.random.default_rng(0)
    spliced = rng.random(200) < 0.3
    scores = (rng.normal(size=200) + spliced).round()
    assert Roc.of(scores, spliced).auc == pytest.approx(roc_auc_score(spliced, scores))


def test_a_curve_and_the_sides_by_hand():
    leans, truth = np.array([0.9, 0.8, 0.5, -0.1]), np.array([True, False, True, False])
    roc = Roc.of(leans, truth)
    assert (roc.auc, roc.found[25], roc.found[75]) == (0.75, 0.5, 1)
    assert count_sides(leans, truth) == {"spliced": Count(2, 3), "not_spliced": Count(1, 1)}


@pytest.mark.parametrize("fakes", [0, 3, 10, 18])
def test_evening_keeps_the_smaller_class_and_as_many_of_the_other(fakes):
    spliced = np.arange(20) < fakes
    even = evened(spliced)
    assert len(set(even)) == 2 * spliced[even].sum() == 2 * min(fakes, 20 - fakes)


def test_the_bundled_models_record_has_every_band():
    assert set(record_of().sides) == {ANY_COPY, *BANDS}

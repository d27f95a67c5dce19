import numpy as np
import pytest
from sklearn.svm import SVC

from splicecore.gkswf.descriptor import Descriptor
from splicecore.gkswf.fitting import fit_model, fit_svm
from splicecore.gkswf.record import ANY_COPY, record_of


def clouds(seed, count, gap, spliced_share=0.5):
    """Two Gaussian classes, `gap` deviations apart along the first feature."""
    rng = np.random.default_rng(seed)
    spliced = rng.random(count) < spliced_share
    features = rng.normal(10, 1, (count, 12))
    features[:, 0] += gap * (spliced - 0.5)
    return features, spliced


def fitted(features, spliced):
    return fit_model(Descriptor(), features, spliced, np.arange(len(spliced)) % 3, 10_000)


def test_numpy_gives_scikit_learns_margins():
    (features, spliced), (unseen, _) = clouds(0, 200, 2), clouds(1, 50, 2)
    svm = fit_svm(features, spliced, 10, 0.1)
    svc = SVC(C=10, gamma=0.1, class_weight="balanced").fit(svm.place(features), spliced)
    assert svm.decide(unseen) == pytest.approx(svc.decision_function(svm.place(unseen)), abs=1e-10)
    assert np.cov(svm.place(features), rowvar=False) == pytest.approx(np.eye(12), abs=0.01)


@pytest.mark.parametrize("spliced_share", [0.5, 0.25])
def test_probabilities_are_near_the_true_ones_at_even_odds(spliced_share):
    model = fitted(*clouds(0, 900, 1.5, spliced_share))
    unseen, spliced = clouds(1, 2000, 1.5)
    probabilities = model.calibration.probability(model.svm.decide(unseen))
    truth = 1 / (1 + np.exp(-1.5 * (unseen[:, 0] - 10)))
    assert np.abs(probabilities - truth).mean() < 0.08
    assert 0.01 < (probabilities[~spliced] > model.calibration.high).mean() < 0.08
    assert 0.01 < (probabilities[spliced] < model.calibration.low).mean() < 0.08


def test_features_that_say_nothing_give_no_calls():
    model = fitted(*clouds(0, 600, 0))
    probabilities = model.calibration.probability(model.training.margins)
    undecided = (model.calibration.low <= probabilities) & (probabilities <= model.calibration.high)
    assert undecided.sum() > 590


@pytest.mark.parametrize(("gap", "least", "most"), [(0, 0.4, 0.6), (4, 0.9, 1)])
def test_a_class_that_outnumbers_the_other_does_not_flatter_its_side(gap, least, most):
    sides = record_of(fitted(*clouds(0, 600, gap, spliced_share=0.8))).sides[ANY_COPY]
    assert all(least < right.share <= most for right in sides.values())

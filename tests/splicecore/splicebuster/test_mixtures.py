import numpy as np
import pytest

from splicecore.splicebuster.mixtures import (
    RIDGE,
    UNIFORM_LOG_DENSITY,
    fit_gaussian_uniform,
    fit_two_gaussians,
    starting_memberships,
)
from splicecore.splicebuster.supervised import SHRINKAGE, fit_gaussian
from tests import oracle

RNG = np.random.default_rng(0)
HOST = RNG.normal(0, 0.5, (700, 25))
FEATURES = np.vstack([HOST, RNG.normal(0.8, 1.2, (300, 25))])
IS_HOST = np.arange(1000) < 700


def assert_same_model(model, memberships):
    literal = oracle.gaussian(FEATURES, memberships, RIDGE)
    expected = [oracle.mahalanobis(h, *literal) for h in FEATURES[::50]]
    assert model.distance(FEATURES[::50]) == pytest.approx(expected, rel=0.01)


def test_gaussian_uniform_equals_textbook_em():
    host = oracle.em(FEATURES, 0.1 + 0.8 * IS_HOST, RIDGE, UNIFORM_LOG_DENSITY, steps=20)
    assert ((host > 0.5) == IS_HOST).mean() > 0.99
    assert_same_model(fit_gaussian_uniform(FEATURES), host)


def test_two_gaussians_equal_textbook_em_and_the_larger_is_the_host():
    memberships = oracle.em(FEATURES, 0.1 + 0.8 * IS_HOST, RIDGE, steps=20)
    host, other = fit_two_gaussians(FEATURES)
    assert_same_model(host, memberships)
    assert_same_model(other, 1 - memberships)


def test_the_30_restarts_differ_and_are_seeded():
    starts = starting_memberships(FEATURES)
    assert len(np.unique(starts, axis=0)) == 30
    np.testing.assert_array_equal(starts, starting_memberships(FEATURES))


def test_the_supervised_model_is_equations_3_to_5_with_shrinkage():
    literal = oracle.gaussian(HOST, np.ones(len(HOST)), SHRINKAGE * HOST.var(axis=0).mean())
    expected = [oracle.mahalanobis(h, *literal) for h in FEATURES[::50]]
    assert fit_gaussian(HOST).distance(FEATURES[::50]) == pytest.approx(expected, rel=1e-6)

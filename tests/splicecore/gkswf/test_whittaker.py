import mpmath
import numpy as np
import pytest

from splicecore.gkswf.descriptor import KS
from splicecore.gkswf.whittaker import k_gamma, k_pochhammer, whittaker

PROBABILITIES = np.arange(1, 65) / 64


@pytest.mark.parametrize(
    ("k", "expected"),
    [
        (1, [0.0155642028, 0.2353219791, 0.8055890654]),
        (2, [0.0124309633, 0.1917669600, 0.7716898145]),
    ],
)
def test_reference_values(k, expected):
    assert whittaker(np.array([1 / 64, 1 / 4, 1]), k) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize(("alpha", "beta"), [(0.5, 0.5), (0.2, 0.9)])
def test_k_of_one_is_whittakers_m(alpha, beta):
    expected = [float(mpmath.whitm(alpha, beta, p)) for p in PROBABILITIES]
    assert whittaker(PROBABILITIES, 1, alpha, beta) == pytest.approx(expected, rel=1e-13)


@pytest.mark.parametrize("k", KS)
def test_the_series_has_converged_for_every_k(k):
    def term(n):
        x = mpmath.mpf(n + 1) / k
        return mpmath.rf(0.5 / k, n) / mpmath.rf(2 / k, n) / (k ** (x - 1) * mpmath.gamma(x))

    expected = float(mpmath.exp(-0.5) * mpmath.fsum(term(n) for n in range(400)))
    assert whittaker(np.array([0.0, 1.0]), k) == pytest.approx([0, expected], rel=1e-13)


def test_pochhammer_by_hand():
    assert k_pochhammer(0.5, 0, 2) == 1
    assert k_pochhammer(0.5, 3, 2) == 0.5 * 2.5 * 4.5


@pytest.mark.parametrize("k", KS)
def test_gamma_obeys_the_papers_identities(k):
    assert k_gamma(k, k) == pytest.approx(1)
    assert k_gamma(1.7 + k, k) == pytest.approx(1.7 * k_gamma(1.7, k))
    assert k_gamma(1.7 + 5 * k, k) / k_gamma(1.7, k) == pytest.approx(k_pochhammer(1.7, 5, k))


def test_gamma_is_the_limit_of_equation_3():
    x, k, n = mpmath.mpf(1.7), 3, 10**9
    limit = mpmath.factorial(n) * mpmath.mpf(n * k) ** (x / k - 1) / mpmath.rf(x / k, n)
    assert k_gamma(1.7, k) == pytest.approx(float(limit), rel=1e-4)

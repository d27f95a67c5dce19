"""The generalised k-symbol Whittaker function (GKSWF)."""

import math

import numpy as np

from splicecore.base.arrays import FloatArray

MAX_K = 8
# On probabilities, and with k up to MAX_K, the last of these terms is under 1e-18 of the first.
_TERMS = 100


def k_gamma(x: float, k: int) -> float:
    """The k-symbol gamma function of x > 0: the closed form of Eq. 3."""
    return math.pow(k, x / k - 1) * math.gamma(x / k)


def k_pochhammer(x: float, n: int, k: int) -> float:
    """x (x + k) … (x + (n − 1) k): Eq. 4."""
    return math.prod((x + step * k for step in range(n)), start=1.0)


def whittaker(chi: FloatArray, k: int, alpha: float = 0.5, beta: float = 0.5) -> FloatArray:
    """T of each probability in `chi`: Eq. 5. For k = 1 it is Whittaker's M."""
    series = [
        k_pochhammer(beta - alpha + 0.5, n, k)
        / k_pochhammer(2 * beta + 1, n, k)
        / k_gamma(n + 1, k)
        for n in range(_TERMS)
    ]
    return np.asarray(np.exp(-chi / 2) * chi ** (beta + 0.5) * np.polyval(series[::-1], chi))

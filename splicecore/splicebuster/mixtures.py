"""EM for the Gaussian-Gaussian and Gaussian-Uniform mixtures (Section II-C)."""

from dataclasses import dataclass

import numpy as np

from splicecore.base.arrays import FloatArray

RESTARTS = 30
_TRIAL_STEPS = 5
_FINALISTS = 3
_MOST_STEPS = 40
_TOLERANCE = 1e-3
_LEAST_WEIGHT = 1e-9
_SUREST = 30  # Log odds. Beyond them single precision overflows, or slows down near zero.

UNIFORM_LOG_DENSITY = -37.0
"""Of the outlier class, in the whitened 25-D space."""
RIDGE = 1e-3
"""Added to each variance in that space, so that a class of few windows stays invertible."""


@dataclass(frozen=True, eq=False)
class Gaussian:
    mean: FloatArray
    whitening: FloatArray

    @classmethod
    def of(cls, mean: FloatArray, covariance: FloatArray) -> "Gaussian":
        return cls(mean, np.linalg.inv(np.linalg.cholesky(covariance)).T)

    def distance(self, features: FloatArray) -> FloatArray:
        """Squared Mahalanobis distance of each row of `features` (..., d): Eq. 5."""
        whitened = features @ self.whitening.astype(features.dtype)
        whitened -= (self.mean @ self.whitening).astype(features.dtype)
        return np.asarray(np.einsum("...d,...d->...", whitened, whitened))


class _Samples:
    """Samples with all their products of two, which makes each half of an EM step one product.

    Those products take most of the time, and single precision is enough to find the classes.
    """

    def __init__(self, features: FloatArray) -> None:
        self.dims = features.shape[1]
        self.pairs = np.triu_indices(self.dims + 1)
        lifted = np.ones((self.dims + 1, len(features)), np.float32)
        lifted[:-1] = features.T
        self.products = np.concatenate([row * lifted[first:] for first, row in enumerate(lifted)])

    def fit(self, weights: FloatArray) -> tuple[FloatArray, FloatArray]:
        """Means and covariances under each row of `weights` (classes, n): Eqs. 3 and 4."""
        sums = (self.products @ (weights + _LEAST_WEIGHT).T).T.astype(float)
        moments = np.empty((len(weights), self.dims + 1, self.dims + 1))
        moments[:, *self.pairs] = moments[:, *self.pairs[::-1]] = sums / sums[:, -1:]
        means = moments[:, -1, :-1]
        covariances = moments[:, :-1, :-1] - means[:, :, None] * means[:, None, :]
        return means, covariances + RIDGE * np.eye(self.dims)

    def log_density(self, means: FloatArray, covariances: FloatArray) -> FloatArray:
        """Of every sample under every Gaussian: (classes, n)."""
        centring = np.concatenate(
            [np.broadcast_to(np.eye(self.dims), covariances.shape), -means[:, :, None]], axis=2
        )
        form = centring.mT @ np.linalg.solve(covariances, centring)
        terms = form[:, *self.pairs] * np.where(self.pairs[0] == self.pairs[1], 1, 2)
        terms[:, -1] += np.linalg.slogdet(2 * np.pi * covariances)[1]
        return np.asarray((-0.5 * terms).astype(np.float32) @ self.products)

    def step(self, first: FloatArray, uniform: bool) -> tuple[FloatArray, FloatArray]:
        """From memberships of the first class, the next ones and each mean log-likelihood."""
        prior = np.clip(first.mean(axis=1, keepdims=True), 1e-6, 1 - 1e-6)
        densities = self.log_density(*self.fit(first if uniform else np.vstack([first, 1 - first])))
        one = np.log(prior) + densities[: len(first)]
        other = np.log1p(-prior) + (UNIFORM_LOG_DENSITY if uniform else densities[len(first) :])
        against = np.exp((other - one).clip(-_SUREST, _SUREST))
        total = np.maximum(one, other) + np.log1p(np.minimum(against, 1 / against))
        return 1 / (1 + against), total.mean(axis=1)


def fit_gaussian_uniform(features: FloatArray) -> Gaussian:
    """The host's model, from whitened `features` (n, d) of which some may be outliers."""
    return _weighted(features, _best_memberships(features, uniform=True))


def fit_two_gaussians(features: FloatArray) -> tuple[Gaussian, Gaussian]:
    """The larger class, taken as the host, and the smaller one."""
    first = _best_memberships(features, uniform=False)
    host = first if first.mean() >= 0.5 else 1 - first
    return _weighted(features, host), _weighted(features, 1 - host)


def starting_memberships(features: FloatArray) -> FloatArray:
    """Each seeded restart cuts the samples in two by a random plane: (RESTARTS, n)."""
    rng = np.random.default_rng(0)
    anchors = features[rng.integers(len(features), size=(2, RESTARTS))]
    heights = (anchors[0] - anchors[1]) @ features.T
    cuts = np.sort(heights)[np.arange(RESTARTS), rng.integers(len(features) // 2, size=RESTARTS)]
    return np.asarray(heights >= cuts[:, None], np.float32)


def _best_memberships(features: FloatArray, uniform: bool) -> FloatArray:
    """Run all restarts for a few steps, finish the most likely few, and keep the best."""
    samples, first = _Samples(features), starting_memberships(features)
    for _ in range(_TRIAL_STEPS):
        first, likelihood = samples.step(first, uniform)
    finalists = np.argsort(-likelihood, kind="stable")[:_FINALISTS]
    first, likelihood = first[finalists], likelihood[finalists]
    moving = np.arange(_FINALISTS)
    for _ in range(_MOST_STEPS):
        before = likelihood[moving]
        first[moving], likelihood[moving] = samples.step(first[moving], uniform)
        moving = moving[np.abs(likelihood[moving] - before) >= _TOLERANCE]
        if not len(moving):
            break
    return np.asarray(first[likelihood.argmax()])


def _weighted(features: FloatArray, memberships: FloatArray) -> Gaussian:
    """Eqs. 3 and 4 for the final classes, in double precision."""
    weights = memberships.astype(float) + _LEAST_WEIGHT
    covariance = np.cov(features.T, aweights=weights, bias=True)
    mean = np.average(features, axis=0, weights=weights)
    return Gaussian.of(mean, covariance + RIDGE * np.eye(len(mean)))

"""EM for the Gaussian-Gaussian and Gaussian-Uniform mixtures (Section II-C)."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from splicecore.base.arrays import FloatArray

RESTARTS = 30
_TRIAL_STEPS = 5
_FINALISTS = 3
_MOST_STEPS = 40
_TOLERANCE = 1e-3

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
    """Samples with all their products of two, which makes each half of an EM step one product."""

    def __init__(self, features: FloatArray) -> None:
        self.dims = features.shape[1]
        self.pairs = np.triu_indices(self.dims + 1)
        lifted = np.vstack([features.T, np.ones(len(features))])
        self.products = lifted[self.pairs[0]] * lifted[self.pairs[1]]

    def fit(self, weights: FloatArray) -> tuple[FloatArray, FloatArray]:
        """Means and covariances under each row of `weights` (restarts, n): Eqs. 3 and 4."""
        sums = (weights + 1e-9) @ self.products.T
        moments = np.empty((len(weights), self.dims + 1, self.dims + 1))
        moments[:, *self.pairs] = moments[:, *self.pairs[::-1]] = sums / sums[:, -1:]
        means = moments[:, -1, :-1]
        covariances = moments[:, :-1, :-1] - means[:, :, None] * means[:, None, :]
        return means, covariances + RIDGE * np.eye(self.dims)

    def log_density(self, means: FloatArray, covariances: FloatArray) -> FloatArray:
        """Of every sample under every Gaussian: (restarts, n)."""
        centring = np.concatenate(
            [np.broadcast_to(np.eye(self.dims), covariances.shape), -means[:, :, None]], axis=2
        )
        form = centring.mT @ np.linalg.solve(covariances, centring)
        terms = form[:, *self.pairs] * np.where(self.pairs[0] == self.pairs[1], 1, 2)
        terms[:, -1] += np.linalg.slogdet(2 * np.pi * covariances)[1]
        return np.asarray(-0.5 * terms @ self.products)

    def step(self, first: FloatArray, uniform: bool) -> tuple[FloatArray, FloatArray]:
        """From memberships of the first class, the next ones and each mean log-likelihood."""
        prior = np.clip(first.mean(axis=1, keepdims=True), 1e-6, 1 - 1e-6)
        one = np.log(prior) + self.log_density(*self.fit(first))
        other = np.log1p(-prior) + (
            UNIFORM_LOG_DENSITY if uniform else self.log_density(*self.fit(1 - first))
        )
        return expit(one - other), np.logaddexp(one, other).mean(axis=1)


def fit_gaussian_uniform(features: FloatArray) -> Gaussian:
    """The host's model, from whitened `features` (n, d) of which some may be outliers."""
    samples = _Samples(features)
    means, covariances = samples.fit(_best_memberships(samples, features, uniform=True)[None])
    return Gaussian.of(means[0], covariances[0])


def fit_two_gaussians(features: FloatArray) -> tuple[Gaussian, Gaussian]:
    """The larger class, taken as the host, and the smaller one."""
    samples = _Samples(features)
    first = _best_memberships(samples, features, uniform=False)
    host = first if first.mean() >= 0.5 else 1 - first
    means, covariances = samples.fit(np.stack([host, 1 - host]))
    return Gaussian.of(means[0], covariances[0]), Gaussian.of(means[1], covariances[1])


def starting_memberships(features: FloatArray) -> FloatArray:
    """Each seeded restart cuts the samples in two by a random plane: (RESTARTS, n)."""
    rng = np.random.default_rng(0)
    anchors = features[rng.integers(len(features), size=(2, RESTARTS))]
    heights = (anchors[0] - anchors[1]) @ features.T
    cuts = np.sort(heights)[np.arange(RESTARTS), rng.integers(len(features) // 2, size=RESTARTS)]
    return np.asarray(heights >= cuts[:, None], float)


def _best_memberships(samples: _Samples, features: FloatArray, uniform: bool) -> FloatArray:
    """Run all restarts for a few steps, finish the most likely few, and keep the best."""
    first = starting_memberships(features)
    for _ in range(_TRIAL_STEPS):
        first, likelihood = samples.step(first, uniform)
    finalists = np.argsort(-likelihood, kind="stable")[:_FINALISTS]
    first, likelihood = first[finalists], likelihood[finalists]
    for _ in range(_MOST_STEPS):
        before = likelihood
        first, likelihood = samples.step(first, uniform)
        if np.abs(likelihood - before).max() < _TOLERANCE:
            break
    return np.asarray(first[likelihood.argmax()])

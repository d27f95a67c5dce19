"""The Splicebuster paper's equations, slow and literal. The tuned code must agree with them."""

import itertools
from fractions import Fraction

import numpy as np
from scipy.stats import multivariate_normal


def _key(run):
    """Runs that a change of sign or of direction turns into each other share a key."""
    negated = tuple(-level for level in run)
    return min(run, run[::-1], negated, negated[::-1])


CLASSES = sorted({_key(run) for run in itertools.product((-1, 0, 1), repeat=4)})


def cell_counts(rgb, q):
    """Eqs. 1 and 2 and the co-occurrences, pixel by pixel, for each 8×8 cell."""
    luma = np.pad(rgb.astype(int) @ [299, 587, 114], 3, "reflect")

    def level(y, x, dy, dx):
        taps = [int(luma[y + 3 + i * dy, x + 3 + i * dx]) for i in (-1, 0, 1, 2)]
        residual = Fraction(taps[0] - 3 * taps[1] + 3 * taps[2] - taps[3], 1000)
        rounded = int(abs(residual) / q + Fraction(1, 2))
        return min(rounded, 1) * (1 if residual > 0 else -1)

    counts = np.zeros((rgb.shape[0] // 8, rgb.shape[1] // 8, 50), int)
    for y, x in np.ndindex(counts.shape[0] * 8, counts.shape[1] * 8):
        for filtered, (dy, dx) in itertools.product([(0, 1), (1, 0)], repeat=2):
            run = tuple(level(y + i * dy, x + i * dx, *filtered) for i in (-2, -1, 0, 1))
            half = 0 if filtered == (dy, dx) else 25
            counts[y // 8, x // 8, half + CLASSES.index(_key(run))] += 1
    return counts


def feature(counts):
    """The normalised, square-rooted histogram of a window of cells."""
    total = counts.sum(axis=(0, 1), dtype=int)
    return np.sqrt(total / total.sum())


def gaussian(features, weights, ridge):
    """Eqs. 3 and 4, weighted."""
    mean = sum(w * h for w, h in zip(weights, features, strict=True)) / weights.sum()
    scatter = sum(w * np.outer(h - mean, h - mean) for w, h in zip(weights, features, strict=True))
    return mean, scatter / weights.sum() + ridge * np.eye(len(mean))


def mahalanobis(h, mean, covariance):
    """Eq. 5."""
    return (h - mean) @ np.linalg.inv(covariance) @ (h - mean)


def em(features, first, ridge, uniform_log_density=None, steps=150):
    """Textbook EM from the memberships `first`. The other class is Gaussian, or else uniform."""
    for _ in range(steps):
        one = first.mean() * multivariate_normal(*gaussian(features, first, ridge)).pdf(features)
        if uniform_log_density is None:
            density = multivariate_normal(*gaussian(features, 1 - first, ridge)).pdf(features)
        else:
            density = np.exp(uniform_log_density)
        first = one / (one + (1 - first.mean()) * density)
    return first

"""A trained classifier as plain arrays, evaluated in NumPy."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import expit

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.gkswf.descriptor import Descriptor

Leak = Literal["none", "found", "unknown"]


def compress(features: FloatArray) -> FloatArray:
    """Rows of features, with the long tails of the paper's 12 drawn in."""
    papers, further = np.split(np.atleast_2d(features), [12], axis=1)
    mean, variance, skewness, kurtosis = np.moveaxis(papers.reshape(-1, 3, 4), 2, 0)
    parts = mean, np.sqrt(variance), np.arcsinh(skewness), np.log1p(kurtosis)
    return np.hstack([np.stack(parts, axis=2).reshape(-1, 12), further])


@dataclass(frozen=True, eq=False)
class Svm:
    """A support vector machine with a Gaussian kernel, on whitened features."""

    centre: FloatArray
    whitening: FloatArray
    support: FloatArray
    weights: FloatArray
    intercept: float
    gamma: float
    cost: float

    def place(self, features: FloatArray) -> FloatArray:
        """Rows of features as points (n, 12) in the space where the kernel measures distance."""
        return (compress(features) - self.centre) @ self.whitening

    def decide(self, features: FloatArray) -> FloatArray:
        """The margin (n,) of each row of features: above 0 is the spliced side."""
        likeness = np.exp(-self.gamma * cdist(self.place(features), self.support, "sqeuclidean"))
        return np.asarray(likeness @ self.weights + self.intercept)


@dataclass(frozen=True)
class Calibration:
    """What a margin means, as measured on photos that were held out of the fit."""

    slope: float
    offset: float
    low: float
    """Below this probability the call is "not_spliced"."""
    high: float
    """Above this probability the call is "spliced"."""
    reach: float
    """A photo farther than this from every training photo is unfamiliar."""
    fewest_pixels: float
    """So is one that is smaller than this."""

    def probability(self, margins: FloatArray) -> FloatArray:
        return np.asarray(expit(self.slope * margins + self.offset))

    def lean(self, margins: FloatArray) -> FloatArray:
        """Margins counted from even odds, so that their side never contradicts the probability."""
        return margins + (self.offset / self.slope if self.slope else 0)


@dataclass(frozen=True, eq=False)
class TrainingSet:
    features: FloatArray
    """(n, 12): the paper's."""
    points: FloatArray
    """(n, 12): where `Svm.place` puts each photo."""
    spliced: BoolArray
    margins: FloatArray
    """Each photo's margin under an SVM that was fitted without it."""
    leak: Leak
    """Whether the way that a file was saved gave its label away. If so, the margins flatter."""


@dataclass(frozen=True, eq=False)
class Model:
    descriptor: Descriptor
    svm: Svm
    calibration: Calibration
    training: TrainingSet

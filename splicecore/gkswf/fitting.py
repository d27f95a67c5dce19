"""Fits the SVM with scikit-learn, and calibrates it on photos that it has not seen."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from scipy.spatial import KDTree
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.svm import SVC

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from splicecore.gkswf.descriptor import Descriptor
from splicecore.gkswf.model import Calibration, Leak, Model, Svm, TrainingSet, compress

COSTS = (1.0, 10.0)
GAMMAS = (0.01, 0.03, 0.1)
WRONG_SHARE = 0.04
"""At most this share of each class gets the other's label, on held-out photos."""
LEAST_CONFIDENCE = 0.64
UNFAMILIAR_SHARE = 0.03

_RIDGE = 1e-3  # keeps the whitening finite when a feature is constant, as in a set of grey photos
_SMALLEST_SPREAD = 1e-9
_DIMENSIONS = 12
_SHRINKAGE = 60  # over the number of photos


@dataclass(frozen=True, eq=False)
class Validation:
    """How one setting of the SVM did on each fold when it was fitted on the others."""

    cost: float
    gamma: float
    margins: FloatArray
    auc: float


def fit_svm(features: FloatArray, spliced: BoolArray, cost: float, gamma: float) -> Svm:
    """An SVM on rows of features, with both classes weighing the same."""
    values = compress(features)
    centre, spread = values.mean(axis=0), np.maximum(values.std(axis=0), _SMALLEST_SPREAD)
    whitening = _directions((values - centre) / spread, spliced) / spread[:, None]
    svc = SVC(C=cost, gamma=gamma, class_weight="balanced")
    svc.fit((values - centre) @ whitening, spliced)
    intercept = float(svc.intercept_[0])
    return Svm(centre, whitening, svc.support_vectors_, svc.dual_coef_[0], intercept, gamma, cost)


def _directions(values: FloatArray, spliced: BoolArray) -> FloatArray:
    """Twelve directions in standardised values, each scaled by their deviation along it.

    Among hundreds of features most variation is the scene's. So the first direction is the one
    that best parts the classes, and the main axes follow.
    """
    covariance = np.cov(values, rowvar=False)
    variances, axes = np.linalg.eigh(covariance)
    whitened = axes / np.sqrt(variances + _RIDGE)
    if len(axes) == _DIMENSIONS:
        return np.asarray(whitened)
    ridge = _SHRINKAGE / len(values) * np.eye(len(axes))
    gap = values[spliced].mean(axis=0) - values[~spliced].mean(axis=0)
    parting = np.linalg.solve(covariance + ridge, gap)
    parting /= np.sqrt(parting @ covariance @ parting + _RIDGE)
    return np.column_stack([parting, whitened[:, 1 - _DIMENSIONS :]])


def tune(features: FloatArray, spliced: BoolArray, folds: IntArray) -> Validation:
    """The setting with the best AUC on held-out folds. `folds` gives each photo's fold."""
    trials = []
    for cost, gamma in product(COSTS, GAMMAS):
        margins = np.empty(len(features))
        for fold in np.unique(folds):
            held = folds == fold
            svm = fit_svm(features[~held], spliced[~held], cost, gamma)
            margins[held] = svm.decide(features[held])
        trials.append(Validation(cost, gamma, margins, float(roc_auc_score(spliced, margins))))
    return max(trials, key=lambda trial: trial.auc)


def fit_model(
    descriptor: Descriptor,
    features: FloatArray,
    spliced: BoolArray,
    folds: IntArray,
    smallest_photo: int,
    leak: Leak = "none",
) -> Model:
    """A tuned and calibrated model. `smallest_photo` is in pixels."""
    best = tune(features, spliced, folds)
    svm = fit_svm(features, spliced, best.cost, best.gamma)
    points = svm.place(features)
    reach = float(np.quantile(_gaps(points, folds), 1 - UNFAMILIAR_SHARE))

    platt = LogisticRegression(class_weight="balanced").fit(best.margins[:, None], spliced)
    # A falling curve would be chance, fitted: such a model gives every photo even odds.
    slope, offset = (platt.coef_.item(), platt.intercept_.item()) if platt.coef_ > 0 else (0, 0)
    calibration = Calibration(slope, offset, 0, 1, reach, smallest_photo / 2)
    probabilities = calibration.probability(best.margins)
    low = np.quantile(probabilities[spliced], WRONG_SHARE, method="lower")
    high = np.quantile(probabilities[~spliced], 1 - WRONG_SHARE, method="higher")
    calibration = replace(
        calibration,
        low=min(float(low), 1 - LEAST_CONFIDENCE),
        high=max(float(high), LEAST_CONFIDENCE),
    )
    training = TrainingSet(features[:, :12], points, spliced, best.margins, leak)
    return Model(descriptor, svm, calibration, training)


def _gaps(points: FloatArray, folds: IntArray) -> FloatArray:
    """Each point's distance from the nearest one in another fold."""
    return np.concatenate(
        [KDTree(points[folds != fold]).query(points[folds == fold])[0] for fold in np.unique(folds)]
    )

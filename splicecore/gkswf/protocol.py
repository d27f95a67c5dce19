"""The paper's test: five random splits, with 70% of the photos to fit and 30% to score."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.model_selection import StratifiedShuffleSplit

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from splicecore.gkswf.fitting import fit_svm, tune
from splicecore.gkswf.record import Roc

SPLITS = 5
TEST_SHARE = 0.3
_TUNING_FOLDS = 3

Scorer = Callable[[IntArray, IntArray], FloatArray]
"""Learns from the first photos and scores the second, both given by index; above 0 is spliced."""


@dataclass(frozen=True)
class Scores:
    """Means over the splits: Eq. 11 to 13, and the ROC curve."""

    tpr: float
    tnr: float
    accuracy: float
    roc: Roc


def run_protocol(scorer: Scorer, spliced: BoolArray, seed: int) -> Scores:
    splits = StratifiedShuffleSplit(SPLITS, test_size=TEST_SHARE, random_state=seed)
    rates, curves = [], []
    for train, test in splits.split(spliced, spliced):
        scores, truth = scorer(train, test), spliced[test]
        right = (scores > 0) == truth
        rates.append([right[truth].mean(), right[~truth].mean(), right.mean()])
        curves.append(Roc.of(scores, truth))
    tpr, tnr, accuracy = np.mean(rates, axis=0).tolist()
    auc = float(np.mean([curve.auc for curve in curves]))
    found = np.mean([curve.found for curve in curves], axis=0).tolist()
    return Scores(tpr, tnr, accuracy, Roc(auc, found))


def svm_scorer(features: FloatArray, spliced: BoolArray, seed: int) -> Scorer:
    """The SVM. Its settings are tuned within each split's training part."""

    def score(train: IntArray, test: IntArray) -> FloatArray:
        best = tune(features[train], spliced[train], deal(spliced[train], _TUNING_FOLDS, seed))
        return fit_svm(features[train], spliced[train], best.cost, best.gamma).decide(
            features[test]
        )

    return score


def lookup_scorer(kinds: Sequence[Hashable], spliced: BoolArray) -> Scorer:
    """Looks at no pixel: it votes as the training files of the same kind do."""

    def score(train: IntArray, test: IntArray) -> FloatArray:
        votes = defaultdict(list)
        for index in train:
            votes[kinds[index]].append(spliced[index])
        shares = {kind: np.mean(labels) for kind, labels in votes.items()}
        return np.array([shares.get(kinds[index], spliced[train].mean()) - 0.5 for index in test])

    return score


def deal(spliced: BoolArray, folds: int, seed: int) -> IntArray:
    """A random fold for each photo, with each class dealt evenly."""
    order = np.lexsort((np.random.default_rng(seed).random(len(spliced)), spliced))
    return np.argsort(order) % folds

"""Fits the scorer on pairs that are known to be clones or real repeats."""

import warnings
from collections.abc import Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from splicecore.clones.scorer import Scorer, standardised
from splicecore.clones.traits import Traits

_NETWORKS, _UNITS, _EPOCHS, _DECAY = 5, 24, 40, 0.1


def fit_scorer(pairs: Sequence[tuple[Traits, bool]], seed: int) -> Scorer:
    """The mean of a few small networks, which is one wider network. Its limit is yet to be set."""
    table = np.array([list(traits.values()) for traits, _ in pairs])
    means, spreads = table.mean(axis=0).round(4), (table.std(axis=0) + 1e-3).round(4)
    inputs, truth = standardised(table, means, spreads), [is_clone for _, is_clone in pairs]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # They stop early on purpose.
        networks = [
            MLPClassifier(
                (_UNITS,),
                alpha=_DECAY,
                learning_rate_init=0.003,
                max_iter=_EPOCHS,
                random_state=seed + number,
            ).fit(inputs, truth)
            for number in range(_NETWORKS)
        ]
    return Scorer(
        names=list(pairs[0][0]),
        means=means,
        spreads=spreads,
        hidden_weights=np.hstack([network.coefs_[0] for network in networks]).round(4),
        hidden_biases=np.hstack([network.intercepts_[0] for network in networks]).round(4),
        weights=(np.hstack([network.coefs_[1][:, 0] for network in networks]) / _NETWORKS).round(5),
        limit=0,
    )


def limit_for(scorer: Scorer, untouched: Sequence[Sequence[Traits]], false_alarms: float) -> float:
    """The limit that the best pair passes in this share of the untouched photos."""
    peaks = [scorer.margins(pairs).max(initial=-99) + scorer.limit for pairs in untouched]
    return round(float(np.quantile(peaks, 1 - false_alarms)), 3)

"""Fits the heads. So few generated pictures bear nothing more than a stiff linear model."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from sklearn.linear_model import Ridge

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.detectors.generated.heads import Heads, Look
from splicecore.runtime.descriptions import unit

_PENALTY = 1.0
_SHARES = {"whole": 0.7, "wording": 0.4}
"""How far real photos scatter on each head."""


def fit_heads(
    described: FloatArray,
    generated: BoolArray,
    weights: FloatArray,
    meanings: Mapping[str, FloatArray],
) -> Heads:
    """From descriptions of `supply.for_learning`. Each class gets half of the weight in all."""
    weights = weights / np.where(generated, weights[generated].sum(), weights[~generated].sum()) / 2
    whole = described.reshape(len(described), -1)

    def scaled(head: str, direction: FloatArray, features: FloatArray) -> FloatArray:
        spread = (features[~generated] @ direction).std()
        return np.asarray(direction * _SHARES[head] / spread, np.float32)

    return Heads(
        whole=scaled("whole", _ridge(whole, generated, weights), whole).reshape(2, -1),
        wording=scaled("wording", meanings["wording"], unit(described[:, 1])),
        limit=0,
        sentences=meanings["sentences"],
        media=meanings["media"].astype(int),
    )


def with_limit(heads: Heads, groups: list[tuple[list[Look], float]]) -> Heads:
    """The lowest limit that no more than its share of any group's photos passes."""
    excess = (
        np.quantile([heads.score(each) for each in looks], 1 - share, method="higher")
        for looks, share in groups
    )
    return replace(heads, limit=heads.limit + float(max(excess)))


def _ridge(features: FloatArray, generated: BoolArray, weights: FloatArray) -> FloatArray:
    spread = np.sqrt(weights @ (features - weights @ features) ** 2)
    return np.asarray(Ridge(_PENALTY).fit(features / spread, generated, weights).coef_ / spread)

"""Pixel scores of one map against its true mask."""

from dataclasses import dataclass

import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.scoremap import ScoreMap


@dataclass(frozen=True)
class MethodScore:
    """One method on one photo. The pixel scores are NaN if it is untouched or has no mask."""

    peak: float
    """The verdict's score or the map's highest; minus infinity for a refusal."""
    flagged: bool
    best_f1: float = np.nan
    auc: float = np.nan
    default_f1: float = np.nan


def judge(
    result: ScoreMap | None, truth: BoolArray | None, score: float | None = None
) -> MethodScore:
    peak = -np.inf if result is None else result.peak if score is None else score
    flagged = bool(result and result.regions())
    if truth is None or not truth.any():
        return MethodScore(peak, flagged)
    at_default = f1(result.mask(), truth) if result else 0.0
    return MethodScore(peak, flagged, *map_scores(result, truth), at_default)


def baseline(marked: BoolArray, truth: BoolArray) -> MethodScore:
    """The score of marking these pixels, whatever the photo shows."""
    return MethodScore(0, True, f1(marked, truth), default_f1=f1(marked, truth))


def f1(marked: BoolArray, truth: BoolArray) -> float:
    return float(2 * (marked & truth).sum() / max(marked.sum() + truth.sum(), 1))


def ranking_scores(
    scores: FloatArray, pasted: FloatArray, total: FloatArray
) -> tuple[float, float]:
    """Best F1 and AUC, where each score stands for `total` pixels, `pasted` of them spliced.

    NaN ranks lowest, equal scores are marked together, and the map is never inverted.
    """
    _, rank = np.unique(-np.where(np.isnan(scores), -np.inf, scores), return_inverse=True)
    hits = np.cumsum(np.bincount(rank.ravel(), pasted.ravel()))
    marked = np.cumsum(np.bincount(rank.ravel(), total.ravel()))
    misses = marked - hits
    auc = np.trapezoid(np.r_[0, hits] / hits[-1], np.r_[0, misses] / misses[-1])
    return float((2 * hits / (marked + hits[-1])).max()), float(auc)


def map_scores(result: ScoreMap | None, truth: BoolArray) -> tuple[float, float]:
    """Best F1 and pixel AUC. A refused photo counts as a flat map."""
    if result is None:
        return ranking_scores(np.zeros(1), np.array([truth.sum()]), np.array([truth.size]))
    rows, cols = (
        (np.arange(length) + overhang) // result.step
        for length, overhang in zip(result.shape, result.overhang, strict=True)
    )
    square = (rows[:, None] * result.grid.shape[1] + cols).ravel()
    pasted = np.bincount(square, truth.ravel(), result.grid.size).astype(float)
    total = np.bincount(square, minlength=result.grid.size).astype(float)
    return ranking_scores(result.grid.ravel(), pasted, total)

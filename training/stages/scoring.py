"""Losses and validation scores for maps of logits."""

import numpy as np
from sklearn.metrics import roc_auc_score
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as entropy


def missed_overlap(logits: Tensor, truth: Tensor) -> Tensor:
    """One less the Dice score, which makes a small piece count as much as a large one."""
    belief, area = logits.sigmoid().flatten(1), truth.flatten(1).sum(dim=1)
    overlap = 2 * (belief * truth.flatten(1)).sum(dim=1) / (belief.sum(dim=1) + area + 1)
    return ((area > 2) * (1 - overlap)).mean()


def wrong_peak(logits: Tensor, truth: Tensor) -> Tensor:
    """A verdict rests on the strongest spot: anywhere if untouched, else within the piece."""
    edited = (truth.flatten(1).sum(dim=1) > 2).float()
    candidates = logits.flatten(1) - 20 * (truth.flatten(1) < 0.5) * edited[:, None]
    strongest = candidates.topk(10).values.mean(dim=1).clamp(min=-8)
    return entropy(strongest, edited, weight=2 - 1.3 * edited)


def summary(maps: list[tuple[Tensor, Tensor]]) -> dict[str, float]:
    """How well each picture's peak tells edited from untouched, and the F1 of its marked area."""
    edited = [bool((truth > 0.5).any()) for _, truth in maps]
    peaks = [float(logits.flatten().topk(10).values.mean()) for logits, _ in maps]
    f1 = [
        float(2 * ((logits > 0) & (truth > 0.5)).sum() / ((logits > 0).sum() + (truth > 0.5).sum()))
        for (logits, truth), is_edited in zip(maps, edited, strict=True)
        if is_edited
    ]
    return {"auc": float(roc_auc_score(edited, peaks)), "f1": float(np.mean(f1))}

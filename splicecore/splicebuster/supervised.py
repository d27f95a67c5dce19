"""The supervised map (Section II-B): a box against the rest, or against reference photos."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box
from splicecore.imaging.photo import Photo
from splicecore.messages import Message
from splicecore.splicebuster.blind import smoothed
from splicecore.splicebuster.mixtures import Gaussian
from splicecore.splicebuster.trace_windows import trace_windows
from splicecore.splicebuster.windows import (
    DEFAULTS,
    FEWEST_AREAS,
    Settings,
    Windows,
    residual_windows,
)

SHRINKAGE = 0.01
"""The share of the mean variance that is added to each direction."""
_GUARD = 0.15  # Of the box's sides. What a tight box cuts off must not be learnt as the camera's.
_FOLDS = 6
_TRIED_PER_FOLD = 500


def box_windows(
    photo: Photo, references: Sequence[Photo], features: str, settings: Settings = DEFAULTS
) -> tuple[Windows, list[Windows]]:
    """The photo's windows of "residual" or "trace", and each reference's of the same size."""
    if features == "trace":
        windows = trace_windows(photo)
        return windows, [trace_windows(reference, windows) for reference in references]
    windows = residual_windows(photo, settings)
    same_window = Settings(settings.onset, windows.size)
    return windows, [residual_windows(reference, same_window) for reference in references]


def box_scores(windows: Windows, box: Box, references: Sequence[Windows]) -> FloatArray:
    """The log of each window's distance from the model, less that of held-out clean windows.

    Overlapping windows are few independent samples, so any window outside the training set scores
    higher than those inside. The yardstick is therefore areas that were held out just as the box
    is. The result is NaN outside the box.
    """
    inside = _within(windows, box, windows.step / 2)
    if not (inside & (windows.fill > 0)).any():
        raise TooLittleEvidenceError(Message("paper-box-without-grain"))
    clear = _clear_of(windows, box)
    if references:
        scores, yardstick = _against_references(windows, clear, references)
    elif clear is not None:
        near = _within(windows, box, 1.5 * windows.size + windows.step)  # As far as smoothing goes.
        scores = np.zeros_like(windows.fill)
        scores[near] = _log_distances(fit_gaussian(windows.sample(clear)), windows, near)
        yardstick = _upper_quartile(_held_out(windows, clear))
    else:
        raise TooLittleEvidenceError(Message("paper-box-too-large"))
    return np.where(inside, smoothed(scores, windows) - yardstick, np.nan).astype(np.float32)


def fit_gaussian(samples: FloatArray) -> Gaussian:
    """Eqs. 3 and 4, with the covariance shrunk towards a sphere."""
    covariance = np.atleast_2d(np.cov(samples.T, bias=True))
    floor = SHRINKAGE * np.trace(covariance) / len(covariance) + 1e-9
    return Gaussian.of(samples.mean(axis=0), covariance + floor * np.eye(len(covariance)))


def _against_references(
    windows: Windows, clear: BoolArray | None, references: Sequence[Windows]
) -> tuple[FloatArray, float]:
    """The scores of all windows, and their yardstick."""
    samples = [reference.sample(reference.fill > 0) for reference in references]
    if not all(map(len, samples)):
        raise TooLittleEvidenceError(Message("paper-reference-in-specks"))
    scores = _log_distances(fit_gaussian(np.vstack(samples)), windows, np.s_[:, :])
    if clear is not None:
        # The rest of this photo is as new to the model as the box is, and shares its scene.
        return scores, _upper_quartile(scores[clear])
    held_out = np.concatenate([_held_out(each, each.fill > 0) for each in references])
    # Another scene or camera moves the whole photo away from the model, which shows no edit.
    return scores, max(_upper_quartile(held_out), float(np.median(scores[windows.fill > 0])))


def _log_distances(model: Gaussian, windows: Windows, at: Any) -> FloatArray:
    """Of the windows that `at` indexes. One with fewer usable cells is noisier, so counts less."""
    return np.asarray(np.log(model.distance(windows.features[at]) * windows.fill[at] + 1))


def _upper_quartile(scores: FloatArray) -> float:
    return float(np.quantile(scores, 0.75))


def _clear_of(windows: Windows, box: Box) -> BoolArray | None:
    """The windows to learn from, with a guard round the box if there is room. None if too few."""
    for guard in _GUARD, 0:
        clear = ~_within(windows, box, windows.size / 2, guard) & (windows.fill > 0)
        if clear.sum() * windows.step**2 >= FEWEST_AREAS * windows.size**2:
            return clear
    return None


def _within(windows: Windows, box: Box, margin: float, guard: float = 0) -> BoolArray:
    """The grid points nearer to the box than `margin` pixels and the share `guard` of its sides."""
    rows, cols = (
        np.abs(centres - start - length / 2) < (0.5 + guard) * length + margin
        for centres, start, length in zip(
            windows.centres, (box.top, box.left), (box.height, box.width), strict=True
        )
    )
    return np.outer(rows, cols)


def _held_out(windows: Windows, where: BoolArray) -> FloatArray:
    """The log distances of compact parts of `where`, each from a model of what is clear of it."""
    rows, cols = np.nonzero(where)
    wide = where.shape[1] >= where.shape[0]
    along, across = (cols, rows) if wide else (rows, cols)
    distances = []
    for strip in np.array_split(np.argsort(along, kind="stable"), _FOLDS // 2):
        for part in np.array_split(strip[np.argsort(across[strip], kind="stable")], 2):
            if not len(part):
                continue
            reach = windows.size // windows.step // 2
            rest = where.copy()
            rest[
                max(rows[part].min() - reach, 0) : rows[part].max() + reach + 1,
                max(cols[part].min() - reach, 0) : cols[part].max() + reach + 1,
            ] = False
            model = fit_gaussian(windows.sample(rest if rest.sum() > 1 else where))
            tried = part[:: -(-len(part) // _TRIED_PER_FOLD)]
            distances.append(_log_distances(model, windows, (rows[tried], cols[tried])))
    return np.concatenate(distances)

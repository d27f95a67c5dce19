"""The supervised map (Section II-B): a box against the rest, or against reference photos."""

from collections.abc import Sequence

import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box
from splicecore.splicebuster.blind import smoothed
from splicecore.splicebuster.mixtures import Gaussian
from splicecore.splicebuster.windows import Windows

SHRINKAGE = 0.01
"""The share of the mean variance that is added to each direction."""
_FEWEST_AREAS = 4
"""How many windows' worth of area must lie clear of the box."""
_FOLDS = 6


def box_scores(windows: Windows, box: Box, references: Sequence[Windows]) -> FloatArray:
    """The log of each window's distance from the model, less that of held-out clean windows.

    Overlapping windows are few independent samples, so any window outside the training set scores
    higher than those inside. The yardstick is therefore areas that were held out just as the box
    is. The result is NaN outside the box.
    """
    inside = _within(windows, box, windows.step / 2)
    if not (inside & (windows.fill > 0)).any():
        raise TooLittleEvidenceError(
            "The area in the box is black, burnt out, flat or oversaturated, so it has no camera "
            "grain to analyse. Draw the box around an area with more detail."
        )
    clear = ~_within(windows, box, windows.size / 2) & (windows.fill > 0)
    if references:
        sources = [(reference, reference.fill > 0) for reference in references]
    elif clear.sum() * windows.step**2 >= _FEWEST_AREAS * windows.size**2:
        sources = [(windows, clear)]
    else:
        raise TooLittleEvidenceError(
            "The box leaves too little of the photo to learn from. Draw a smaller box, around "
            "only the part that you doubt, or add reference photos from the same camera."
        )
    model = fit_gaussian(np.vstack([source.sample(where) for source, where in sources]))
    scores = _log_distances(model, windows)
    if references and clear.any():
        # The rest of this photo is as new to the model as the box is, and shares its scene.
        yardstick = scores[clear]
    else:
        yardstick = np.concatenate([_held_out(*source) for source in sources])
    relative = smoothed(scores, windows) - np.quantile(yardstick, 0.75)
    return np.where(inside, relative, np.nan).astype(np.float32)


def fit_gaussian(samples: FloatArray) -> Gaussian:
    """Eqs. 3 and 4, with the covariance shrunk towards a sphere."""
    covariance = np.atleast_2d(np.cov(samples.T, bias=True))
    floor = SHRINKAGE * np.trace(covariance) / len(covariance) + 1e-9
    return Gaussian.of(samples.mean(axis=0), covariance + floor * np.eye(len(covariance)))


def _log_distances(model: Gaussian, windows: Windows) -> FloatArray:
    return np.log(model.distance(windows.features) * windows.fill + 1)


def _within(windows: Windows, box: Box, margin: float) -> BoolArray:
    """The grid points less than `margin` pixels from the box."""
    rows, cols = (
        np.abs((np.arange(count) + 0.5) * windows.step - overhang - start - length / 2)
        < length / 2 + margin
        for count, overhang, start, length in zip(
            windows.fill.shape,
            windows.overhang,
            (box.top, box.left),
            (box.height, box.width),
            strict=True,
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
            at = rows[part], cols[part]
            distances.append(np.log(model.distance(windows.features[at]) * windows.fill[at] + 1))
    return np.concatenate(distances)

"""Evidence from an earlier JPEG compression that pasted blocks do not share.

A host saved with step q1 and again with q2 has gaps and peaks in its DCT histograms (Lin et al.
2009; Bianchi and Piva 2012). A block whose coefficients fall in the gaps did not go through the
first save on this grid. Everything here works on the pixels as stored, before any rotation.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np
from scipy.special import ndtr, xlogy

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray, IntArray
from splicecore.base.grids import blur
from splicecore.base.threads import in_strips
from splicecore.cells.dct import ORDER, frequency_planes
from splicecore.cells.grid import CELL, few_rows
from splicecore.imaging.jpeg_tables import standard_tables

FREQUENCIES = np.argsort(ORDER, kind="stable")[:49]
"""The block's mean and its lower frequencies. The highest are nearly always zero."""
_FITTED = 28  # Only the lowest fill enough levels to reveal an earlier step on their own.
EVIDENCE = ("steps_pasted", "steps_host", "mean_pasted", "mean_host", "free_pasted", "free_host")

COARSEST_MODELLED = 50
"""The lowest libjpeg quality whose table is tried as the earlier one."""

_LEVELS = 64
_MEAN_LEVELS = 1025
_LARGEST_STEP = 64
_STANDARD_STEPS = standard_tables(np.arange(COARSEST_MODELLED, 99)).reshape(-1, CELL * CELL)[
    :, FREQUENCIES
]
_STANDARD_STEPS = np.minimum(_STANDARD_STEPS, _LARGEST_STEP)

_ROUNDING_NOISE = 0.42  # Of a coefficient, from rounding the pixels between the two saves.
_HOST_SHARE = 0.85  # Assumed while searching for the earlier step.
_STRAY_SHARE = 0.04  # Of host coefficients that fall in a gap all the same.
_LEAST_GAIN = 8.0  # In log-likelihood, for one frequency's earlier step to be believed.
_LEAST_TABLE_GAIN = 12.0
_FEWEST_FREQUENCIES = 2

_RARE_STRAYS = 0.005  # Of all coefficients, after a save that the whole picture went through.
_LEAST_GAIN_EACH = 0.15
_LOWEST = 15
_FEWEST_SHARED = 10
_GAP = 0.05  # A level that the earlier save makes this much less likely lies in a gap.
_MOST_IN_GAPS = 0.65  # Of as many as a piece that lacks the save would have there.


@dataclass(frozen=True, eq=False)
class JpegHistory:
    evidence: FloatArray
    """(rows, cols, len(EVIDENCE)): log-likelihood ratios for "pasted" and for "host", summed over
    a cell's coefficients: under the earlier steps, for the cell's mean, and model-free."""
    earlier_steps: IntArray
    """For each of FREQUENCIES; 1 where none shows."""

    @cached_property
    def lack(self) -> FloatArray:
        """How clearly the area round each cell lacks the earlier save: from −1 (has it) to 1."""
        reach = max(1.5, np.sqrt(self.evidence[..., 0].size) / 80)
        evidence = blur(self.evidence[..., :4], reach)
        pasted, host = evidence[..., 0::2].sum(axis=2), evidence[..., 1::2].sum(axis=2)
        return np.asarray((pasted - host) / (pasted + host + 1))


@dataclass(frozen=True, eq=False)
class Quantised:
    """A picture's coefficients as the last save left them."""

    steps: IntArray
    """For each of FREQUENCIES."""
    levels: list[IntArray]
    """(rows, cols) for each: its coefficients' sizes in steps, up to 255 but for the mean."""

    def counts(self, frequency: int, cells: BoolArray, levels: int) -> IntArray:
        """How many of these cells have each of the first `levels`."""
        plane, mask = self.levels[frequency], cells.view(np.uint8)
        return cv2.calcHist([plane], [0], mask, [levels], [0, levels]).ravel().astype(int)


def quantised(rgb: ByteArray, table: IntArray | None) -> Quantised:
    """`table` holds the file's own steps; None stands for a file that is not a JPEG."""
    steps = np.ones(len(FREQUENCIES), int) if table is None else table.ravel()[FREQUENCIES]
    steps = np.maximum(steps, 1)
    cell_rows, cols = len(rgb) // CELL, rgb.shape[1] // CELL
    means = np.empty((cell_rows, cols), np.uint16)
    others = np.empty((len(FREQUENCIES) - 1, cell_rows, cols), np.uint8)  # Bytes count quicker.

    def quantise(start: int, stop: int) -> None:
        for rows in few_rows(start, stop, cols):
            sizes = np.abs(frequency_planes(rgb, rows, FREQUENCIES))
            sizes /= steps.astype(np.float32)[:, None, None]
            np.rint(sizes, out=sizes)
            means[rows.start : rows.stop] = sizes[0]
            others[:, rows.start : rows.stop] = np.minimum(sizes[1:], 255, out=sizes[1:])

    in_strips(quantise, cell_rows)
    return Quantised(steps, [means, *others])


def jpeg_history(
    saved: Quantised, intact: BoolArray, noise: float = _ROUNDING_NOISE
) -> JpegHistory | None:
    """The evidence in each `intact` cell, or None if no earlier compression shows.

    `noise` is how far a coefficient was moved between the two saves, as a standard deviation.
    """
    steps, levels = saved.steps, saved.levels
    counts = [saved.counts(i, intact, _LEVELS if i else _MEAN_LEVELS) for i in range(_FITTED)]
    fits = [_fit(counts[i], int(steps[i]), noise) for i in range(1, _FITTED)]
    gains = np.array([_mean_gains(counts[0], int(steps[0]), noise), *(gain for gain, _ in fits)])
    earlier = _earlier_steps(gains)
    if earlier is None:
        return None

    evidence = np.zeros((len(EVIDENCE), *intact.shape), np.float32)
    by_steps, by_mean, model_free = evidence[0:2], evidence[2:4], evidence[4:6]
    for i, plane in enumerate(levels):
        comb = combs(int(steps[i]), _LEVELS if i else _MEAN_LEVELS, noise)[earlier[i] - 1]
        ratios = -np.log((1 - _STRAY_SHARE) * comb + _STRAY_SHARE)
        if i:
            ratios[: _first_level(steps[i])] = 0
        _add_by_sign(by_steps if i else by_mean, ratios, plane)
        if 0 < i < _FITTED:
            _add_by_sign(model_free, fits[i - 1][1], plane)
    return JpegHistory(np.dstack(list(evidence * intact)), earlier)


def shared_steps(saved: Quantised, intact: BoolArray) -> IntArray | None:
    """The steps of an earlier save that no area of `intact` cells lacks, for each of FREQUENCIES.

    A step that does not show is 1. `jpeg_history` may mix the steps of two earlier saves; this
    takes only steps that nearly every block keeps to.
    """
    steps, levels = saved.steps, saved.levels
    earlier = np.ones(len(FREQUENCIES), int)
    in_gaps, by_chance = np.zeros((2, *intact.shape), np.float32)
    for i in range(1, len(FREQUENCIES)):
        first, step = _first_level(steps[i]), int(steps[i])
        counts = saved.counts(i, intact, _LEVELS)[first:]
        comb = combs(step, _LEVELS, _ROUNDING_NOISE)[:, first:]
        gains = np.log((1 - _RARE_STRAYS) * comb + _RARE_STRAYS) @ counts
        if gains.max() > max(_LEAST_GAIN, _LEAST_GAIN_EACH * counts.sum()):
            earlier[i] = gains.argmax() + 1
            is_gap = np.pad(comb[gains.argmax()] < _GAP, (first, 1))
            in_gaps += _looked_up(is_gap, levels[i])
            by_chance += (levels[i] >= first) * np.float32(is_gap.mean())
    # A small piece has few high frequencies, so those alone cannot show that it shares a save.
    if (earlier > steps)[:_LOWEST].sum() < _FEWEST_SHARED:
        return None
    mean_gains = _mean_gains(saved.counts(0, intact, _MEAN_LEVELS), int(steps[0]), _ROUNDING_NOISE)
    earlier[0] = mean_gains.argmax() + 1 if mean_gains.max() > _LEAST_GAIN else 1
    share = blur(in_gaps * intact, 1.5) / (blur(by_chance * intact, 1.5) + 1)
    return earlier if share.max() < _MOST_IN_GAPS else None


@lru_cache(maxsize=64)
def combs(step: int, levels: int, noise: float) -> FloatArray:
    """How much likelier each level is after two saves than one, for earlier steps of 1, 2, ..."""
    edges = (np.arange(levels + 1) - 0.5) * step
    earlier = np.arange(1, _LARGEST_STEP + 1)[:, None]
    nearest = np.round(edges / earlier)
    reach = round(3 * noise)
    # How many multiples of the earlier step lie below each edge, once noise has moved them.
    below = nearest + sum(
        ndtr((edges - (nearest + side) * earlier) / noise) for side in range(-reach, reach + 1)
    )
    return np.asarray(np.diff(below) * earlier / step, np.float32)


def _earlier_steps(gains: FloatArray) -> IntArray | None:
    """The earlier table, from each fitted frequency's gain (frequencies, steps) for each step.

    If one of libjpeg's tables explains the gains, it also tells the steps that no histogram shows.
    """
    clear = gains.max(axis=1) > _LEAST_GAIN
    under_tables = gains[np.arange(_FITTED), _STANDARD_STEPS[:, :_FITTED] - 1]
    totals = under_tables.sum(axis=1)
    best = totals.argmax()
    if (
        totals[best] > max(_LEAST_TABLE_GAIN, 0.7 * gains.max(axis=1)[clear].sum())
        and (under_tables[best] > 2).sum() >= _FEWEST_FREQUENCIES
    ):
        return np.asarray(_STANDARD_STEPS[best])
    if clear[1:].sum() < 2 * _FEWEST_FREQUENCIES:
        return None
    earlier = np.ones(len(FREQUENCIES), int)
    earlier[:_FITTED][clear] = gains.argmax(axis=1)[clear] + 1
    return earlier


def _add_by_sign(sums: FloatArray, ratios: FloatArray, levels: IntArray) -> None:
    """Adds each level's ratio to the first of `sums` if positive, else its size to the other."""
    for total, signed in zip(sums, (ratios, -ratios), strict=True):
        total += _looked_up(np.maximum(signed, 0), levels)


def _looked_up(table: FloatArray, levels: IntArray) -> FloatArray:
    """0 for a level beyond the table."""
    padded = np.pad(table.astype(np.float32), (0, max(256 - len(table), 1)))
    if levels.dtype == np.uint8:
        return np.asarray(cv2.LUT(levels, padded))
    return padded.take(levels, mode="clip")


def _first_level(step: int) -> int:
    """Zeros follow the scene more than the history, and at a step of 1 they spill into level 1."""
    return 2 if step == 1 else 1


def _fit(counts: IntArray, step: int, noise: float) -> tuple[FloatArray, FloatArray]:
    """The gain in log-likelihood from each earlier step, and each level's model-free log ratio.

    Each candidate is a Poisson regression of the counts on its comb times a smooth curve.
    """
    free = np.zeros(_LEVELS)
    filled = np.flatnonzero(counts >= 2)
    used = slice(_first_level(step), filled[-1] + 2 if len(filled) else 0)
    seen = counts[used].astype(float)
    if len(seen) < 4 or seen.sum() < 30:
        return np.zeros(_LARGEST_STEP), free
    shapes = _HOST_SHARE * combs(step, _LEVELS, noise)[:, used] + 1 - _HOST_SHARE
    size = np.log(np.arange(_LEVELS)[used] * step + 2.0)
    basis = np.vander((size - size.mean()) / size.std(), 3)
    expected = np.broadcast_to(seen + 1, shapes.shape)
    for _ in range(4):
        target = np.log(expected / shapes) + seen / expected - 1
        normal = (basis.T * expected[:, None, :]) @ basis + 1e-3 * np.eye(3)
        curve = np.linalg.solve(normal, ((expected * target) @ basis)[..., None])[..., 0]
        expected = shapes * np.exp(np.clip(curve @ basis.T, -12, 20))
    misfit = (xlogy(seen, seen / expected) - seen + expected).sum(axis=1)
    free[used] = np.clip(np.log((expected[0] + 3) / (seen + 3)), -3, 3)
    # In a large photo the curve's own error outgrows chance, so gains are scaled down by it.
    return (misfit[0] - misfit) / (1 + seen.sum() / 1500 + misfit.min() / len(seen) / 4), free


def _mean_gains(counts: IntArray, step: int, noise: float) -> FloatArray:
    """The same gains for the blocks' means, which smooth blocks have too. Their curve is flat."""
    # The root keeps one large even area from posing as a peak of the comb.
    weights = np.sqrt(counts)
    gains = np.log(_HOST_SHARE * combs(step, _MEAN_LEVELS, noise) + 1 - _HOST_SHARE) @ weights
    return np.asarray(gains / (1 + weights.sum() / 1500))

"""How a model did on photos whose truth is known, and that it was not fitted on."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from splicecore.gkswf.call import Side
from splicecore.gkswf.model import Model
from splicecore.runtime.rates import Count, read_figures, write_figures

ANY_COPY = "any"
FEWEST_TESTED = 20
"""With fewer photos on a side, how often it was right is not quoted."""

_ROC_STEPS = 100
_FIGURES = "gkswf"

Sides = Mapping[Side, Count]
"""Of the photos on each side, how many belonged there."""


@dataclass(frozen=True)
class Roc:
    auc: float
    found: list[float]
    """The share of splices found, at evenly spaced false-alarm rates from 0 to 1."""

    @classmethod
    def of(cls, scores: FloatArray, spliced: BoolArray) -> "Roc":
        """Equal scores count half, and are drawn as a straight line."""
        _, rank = np.unique(-scores, return_inverse=True)
        hits, alarms = (
            np.r_[0, np.cumsum(np.bincount(rank, side))] / side.sum()
            for side in (spliced, ~spliced)
        )
        found = np.interp(np.linspace(0, 1, _ROC_STEPS + 1), alarms, hits)
        return cls(float(np.trapezoid(hits, alarms)), found.round(3).tolist())


@dataclass(frozen=True)
class Record:
    curves: Mapping[str, Roc]
    """By the name of the set of photos, or "own" for a model's cross-validation."""
    sides: Mapping[str, Sides]
    """Among as many fakes as untouched photos: for `ANY_COPY`, and for each band measured."""

    def right(self, side: Side, band: str) -> tuple[str, Count]:
        """How often a side was right, and in which band: this one if enough copies were of it."""
        if band not in self.sides or self.sides[band][side].total < FEWEST_TESTED:
            band = ANY_COPY
        return band, self.sides[band][side]


def record_of(model: Model | None = None) -> Record:
    """The bundled model's benchmark, or another model's own cross-validation."""
    if model is None:
        return _benchmark()
    leans, spliced = model.calibration.lean(model.training.margins), model.training.spliced
    even = evened(spliced)
    return Record(
        {"own": Roc.of(leans, spliced)},
        {ANY_COPY: count_sides(leans[even], spliced[even])},
    )


def evened(spliced: BoolArray) -> IntArray:
    """The indices of the smaller class, and of a fixed random sample of as many of the other.

    Where most photos are fakes, "spliced" would be right most of the time by luck alone.
    """
    order = np.random.default_rng(0).permutation(len(spliced))
    fakes, untouched = order[spliced[order]], order[~spliced[order]]
    return np.concatenate([fakes[: len(untouched)], untouched[: len(fakes)]])


def count_sides(leans: FloatArray, spliced: BoolArray) -> Sides:
    above = leans > 0
    return {
        "spliced": Count(int(spliced[above].sum()), int(above.sum())),
        "not_spliced": Count(int((~spliced[~above]).sum()), int((~above).sum())),
    }


def write_record(record: Record, model_file: str) -> None:
    """Store the benchmark of the bundled model, whose file in models/ has this name."""
    write_figures(_FIGURES, [model_file], asdict(record))


def _benchmark() -> Record:
    results = read_figures(_FIGURES)
    return Record(
        {name: Roc(**curve) for name, curve in results["curves"].items()},
        {
            band: {side: Count(**count) for side, count in sides.items()}
            for band, sides in results["sides"].items()
        },
    )

"""How a model's calls turned out on photos whose truth is known."""

import functools
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import get_args

import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.paths import MODELS
from splicecore.gkswf.call import Label, label_of
from splicecore.gkswf.model import Model

RESULTS = MODELS / "gkswf_results.json"
LABELS: tuple[Label, ...] = get_args(Label)

_ROC_STEPS = 100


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
    """One set of photos: how many of each class got each call."""

    name: str
    untouched: dict[Label, int]
    spliced: dict[Label, int]
    roc: Roc | None
    """None for a set with one class only."""

    @classmethod
    def of(
        cls, name: str, labels: Sequence[Label], probabilities: FloatArray, spliced: BoolArray
    ) -> "Record":
        clean, forged = (
            {label: int((np.array(labels)[side] == label).sum()) for label in LABELS}
            for side in (~spliced, spliced)
        )
        mixed = spliced.any() and not spliced.all()
        return cls(name, clean, forged, Roc.of(probabilities, spliced) if mixed else None)


def records(model: Model | None = None) -> tuple[Record, ...]:
    """The bundled model's benchmark, or another model's own cross-validation."""
    if model is None:
        return _benchmark()
    probabilities = model.calibration.probability(model.training.margins)
    labels = [label_of(probability, model.calibration) for probability in probabilities]
    return (Record.of("Its own photos, held out", labels, probabilities, model.training.spliced),)


def dump_records(sets: Sequence[Record], model_sha256: str) -> bytes:
    """The bytes of the results file."""
    results = {"version": 1, "model_sha256": model_sha256, "sets": [asdict(one) for one in sets]}
    return f"{json.dumps(results)}\n".encode()


@functools.cache
def _benchmark() -> tuple[Record, ...]:
    return tuple(
        Record(**entry | {"roc": entry["roc"] and Roc(**entry["roc"])})
        for entry in json.loads(RESULTS.read_bytes())["sets"]
    )

"""The small network that weighs a pair's traits, and the limit that real repeats seldom pass."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.paths import MODELS
from splicecore.clones.traits import Traits
from splicecore.messages import Message
from splicecore.runtime.manifest import ModelMismatchError, read_manifest, verified_bytes

FORMAT_VERSION = 1
NAME = "clones.json"
_FURTHEST = 4.0  # In standard deviations. No one trait may outweigh all the others.


@dataclass(frozen=True, eq=False)
class Scorer:
    """One hidden layer of rectified units."""

    names: list[str]
    """The traits, in the order of the weights' rows."""
    means: FloatArray
    spreads: FloatArray
    hidden_weights: FloatArray
    hidden_biases: FloatArray
    weights: FloatArray
    limit: float

    def margins(self, pairs: Sequence[Traits]) -> FloatArray:
        """For each pair, the log odds of a clone less the limit."""
        if any(list(traits) != self.names for traits in pairs):
            raise ModelMismatchError(Message("check-other-traits", file=NAME))
        table = np.reshape([list(traits.values()) for traits in pairs], (-1, len(self.names)))
        hidden = standardised(table, self.means, self.spreads) @ self.hidden_weights
        return np.asarray(np.maximum(hidden + self.hidden_biases, 0) @ self.weights - self.limit)

    def to_json(self) -> str:
        stored = {each.name: np.asarray(getattr(self, each.name)).tolist() for each in fields(self)}
        return json.dumps({"format_version": FORMAT_VERSION, **stored}) + "\n"


def standardised(table: FloatArray, means: FloatArray, spreads: FloatArray) -> FloatArray:
    return np.asarray(((table - means) / spreads).clip(-_FURTHEST, _FURTHEST))


@cache
def load_scorer(folder: Path = MODELS) -> Scorer:
    entry = read_manifest(folder).get(NAME)
    stored = json.loads(verified_bytes(folder / NAME, entry.sha256 if entry else ""))
    if stored.pop("format_version") != FORMAT_VERSION:
        raise ModelMismatchError(Message("check-other-release", file=NAME))
    names, limit = stored.pop("names"), stored.pop("limit")
    return Scorer(names, limit=limit, **{key: np.array(value) for key, value in stored.items()})

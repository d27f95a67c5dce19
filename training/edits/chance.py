"""Random choices that the edits share."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np

T = TypeVar("T")
Rng = np.random.Generator


def one_of(options: Sequence[T], rng: Rng) -> T:
    return options[int(rng.integers(len(options)))]


def weighted(options: Mapping[T, float], rng: Rng) -> T:
    weights = np.array(list(options.values()))
    return list(options)[rng.choice(len(options), p=weights / weights.sum())]


def log_uniform(low: float, high: float, rng: Rng) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))

"""Trains all that `check` and `localize` need: python -m training.detector DATA/photos EXTRA/photos

It writes trace.npz, seams.npz, fusion.npz and calibration.json to models/. The cameras of the
"test" role are never opened, and those of the "calibrate" role only set thresholds.
"""

import argparse
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from joblib import Memory, Parallel, delayed

from splicecore.runtime.weights import Weights, save_weights
from training.cameras import folds_of, photos_for
from training.fusion import make_pictures, train_fusion
from training.seams import train_seams
from training.thresholds import fit_limits, measure_peaks, save_limits
from training.trace import make_views, train_trace

T = TypeVar("T")

SEED = 0
FOLDS = 4
GROUPS_PER_FOLD = 240
PICTURES_PER_FOLD = 2200
STAGES = ("cues", "fusion", "thresholds")


def _each(memory: Memory, function: Callable[..., T], calls: Iterable[tuple[Any, ...]]) -> list[T]:
    return list(Parallel(2)(delayed(memory.cache(function))(*call) for call in calls))


def train_traces(folds: list[list[Path]], seed: int) -> list[Weights]:
    """One trace without each fold, for the fusion network to learn from, then one of them all."""
    views = [make_views(fold, GROUPS_PER_FOLD, seed + n) for n, fold in enumerate(folds)]
    return [train_trace(np.concatenate(views[:n] + views[n + 1 :]), seed) for n in range(FOLDS + 1)]


def train_networks(folders: list[Path], memory: Memory, with_fusion: bool) -> None:
    dealt = (folds_of(photos_for("train", folder), FOLDS) for folder in folders)
    folds = [list(chain(*parts)) for parts in zip(*dealt, strict=True)]
    (*held_out, trace), seams = Parallel(2)(
        [
            delayed(memory.cache(train_traces))(folds, SEED),
            delayed(memory.cache(train_seams))(list(chain(*folds)), SEED),
        ]
    )
    save_weights("trace", trace)
    save_weights("seams", seams)
    if with_fusion:
        calls = (
            (fold, held_out[n], seams, PICTURES_PER_FOLD, SEED + n) for n, fold in enumerate(folds)
        )
        save_weights(
            "fusion", train_fusion(list(chain(*_each(memory, make_pictures, calls))), SEED)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the bundled detector and its thresholds.")
    parser.add_argument("folders", type=Path, nargs="+", help="untouched photos, named by camera")
    parser.add_argument("--stage", choices=STAGES, help="run only this one; default: all")
    parser.add_argument("--cache", type=Path, help="reuse data kept here; empty it after a change")
    args = parser.parse_args()
    memory = Memory(args.cache, verbose=0)
    if args.stage != "thresholds":
        train_networks(args.folders, memory, args.stage != "cues")
    if args.stage in (None, "thresholds"):
        paths = [path for folder in args.folders for path in photos_for("calibrate", folder)]
        halves = _each(
            memory, measure_peaks, ((half, SEED + n) for n, half in enumerate(folds_of(paths, 2)))
        )
        save_limits(fit_limits(list(chain(*halves))))


if __name__ == "__main__":
    main()

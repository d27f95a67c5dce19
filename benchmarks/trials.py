"""Runs the methods on the photos of a set."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from joblib import Parallel, delayed
from tqdm import tqdm

import splicecore
from benchmarks.scoring import f1, map_scores
from benchmarks.sets import SEED, Loader, PhotoSet
from splicecore.base.arrays import BoolArray
from splicecore.base.geometry import bounding_box
from splicecore.base.scoremap import ScoreMap
from splicecore.detector.cues import CUES
from splicecore.detector.evidence import weigh
from splicecore.detector.verdict import conclude
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import random_box


@dataclass(frozen=True)
class MethodScore:
    """One method on one photo. The pixel scores are NaN if it is untouched or has no mask."""

    peak: float
    """The verdict's score or the map's highest; minus infinity for a refusal."""
    flagged: bool
    best_f1: float = np.nan
    auc: float = np.nan
    default_f1: float = np.nan


@dataclass(frozen=True)
class Trial:
    spliced: bool
    jpeg: bool
    band: str
    scores: dict[str, MethodScore] = field(repr=False)

    @property
    def flagged(self) -> bool:
        return self.scores["check"].flagged

    @property
    def assessed(self) -> bool:
        return self.scores["check"].peak > -np.inf


def run_set(photos: PhotoSet, in_full: bool = False, jobs: int = -1) -> list[Trial]:
    """`in_full` adds the check without each cue, each cue alone, and the paper's modes."""
    calls = (delayed(_trial)(load, number, in_full) for number, load in enumerate(photos.cases))
    trials = Parallel(jobs, return_as="generator")(calls)
    return list(tqdm(trials, photos.name, len(photos.cases), disable=None))


def judge(
    result: ScoreMap | None, truth: BoolArray | None, score: float | None = None
) -> MethodScore:
    peak = -np.inf if result is None else result.peak if score is None else score
    flagged = bool(result and result.regions())
    if truth is None or not truth.any():
        return MethodScore(peak, flagged)
    at_default = f1(result.mask(), truth) if result else 0.0
    return MethodScore(peak, flagged, *map_scores(result, truth), at_default)


def unless_refused(localize: Callable[[], ScoreMap]) -> ScoreMap | None:
    try:
        return localize()
    except splicecore.PhotoError:
        return None


def _trial(load: Loader, number: int, in_full: bool) -> Trial:
    photo, truth = load()
    finding = splicecore.check(photo)
    scores = {"check": judge(finding.map, truth, finding.score)}
    if in_full:
        scores |= _by_cue(photo, truth) | _paper_modes(photo, truth, number)
    return Trial(truth is not None, photo.jpeg is not None, finding.band, scores)


def _by_cue(photo: Photo, truth: BoolArray | None) -> dict[str, MethodScore]:
    """Cues are silenced on plain photos only. Any other keeps the check's own answer."""
    finding = splicecore.check(photo)
    evidence = (
        weigh(photo) if finding.map and not (finding.is_cropped or finding.overlays) else None
    )
    scores = {cue.key: judge(finding.cues.get(cue.key), truth) for cue in CUES}
    for cue in CUES:
        without = finding
        if evidence and cue.key in finding.cues:
            without = conclude(photo, evidence.without(cue.key), credited=False)
        scores[f"without_{cue.key}"] = judge(without.map, truth, without.score)
    return scores


def _paper_modes(photo: Photo, truth: BoolArray | None, number: int) -> dict[str, MethodScore]:
    known = truth is not None and truth.any()
    rng = np.random.default_rng([SEED, number])
    box = bounding_box(truth) if truth is not None and known else random_box(photo, rng)
    modes = {
        "gu": partial(splicecore.localize, photo, "gu"),
        "gg": partial(splicecore.localize, photo, "gg"),
        "box": partial(splicecore.localize, photo, "box", box),
        "box_trace": partial(splicecore.localize, photo, "box", box, features="trace"),
    }
    scores = {name: judge(unless_refused(mode), truth) for name, mode in modes.items()}
    if truth is not None and known:
        whole_box = np.zeros_like(truth)
        whole_box[box.slices] = True
        for name, marked in (("everything", np.ones_like(truth)), ("box_alone", whole_box)):
            scores[name] = MethodScore(0, True, f1(marked, truth), default_f1=f1(marked, truth))
    return scores

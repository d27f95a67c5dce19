"""Runs every method on one set of photos."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from tqdm import tqdm

import splicecore
from benchmarks.scoring import f1, map_scores
from benchmarks.sets import SEED, PhotoSet
from splicecore.base.arrays import BoolArray
from splicecore.base.geometry import bounding_box
from splicecore.base.scoremap import ScoreMap
from splicecore.detector.cues import CUES
from splicecore.detector.evidence import weigh
from splicecore.detector.verdict import conclude
from splicecore.imaging.photo import Photo
from training.thresholds import random_box

_CUE_KEYS = [cue.key for cue in CUES]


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
    band: str
    scores: dict[str, MethodScore] = field(repr=False)


def run_set(photos: PhotoSet) -> list[Trial]:
    rng = np.random.default_rng(SEED)
    cases = tqdm(photos.cases(), photos.name, disable=None)
    return [_trial(photo, truth, rng) for photo, truth in cases]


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


def _trial(photo: Photo, truth: BoolArray | None, rng: np.random.Generator) -> Trial:
    finding = splicecore.check(photo)
    evidence = weigh(photo) if finding.map else None
    findings = {"check": finding} | {
        f"without_{cue}": conclude(photo, evidence.without(cue))
        if evidence and cue in finding.cues
        else finding
        for cue in _CUE_KEYS
    }
    box = bounding_box(truth) if truth is not None and truth.any() else random_box(photo, rng)
    modes = {
        "gu": partial(splicecore.localize, photo, "gu"),
        "gg": partial(splicecore.localize, photo, "gg"),
        "box": partial(splicecore.localize, photo, "box", box),
        "box_trace": partial(splicecore.localize, photo, "box", box, features="trace"),
    }
    scores = {
        **{name: judge(found.map, truth, found.score) for name, found in findings.items()},
        **{cue: judge(finding.cues.get(cue), truth) for cue in _CUE_KEYS},
        **{name: judge(unless_refused(mode), truth) for name, mode in modes.items()},
    }
    if truth is not None and truth.any():
        whole_box = np.zeros_like(truth)
        whole_box[box.slices] = True
        for name, marked in (("everything", np.ones_like(truth)), ("box_alone", whole_box)):
            scores[name] = MethodScore(0, True, f1(marked, truth), default_f1=f1(marked, truth))
    return Trial(truth is not None, finding.band, scores)

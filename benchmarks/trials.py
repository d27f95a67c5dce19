"""Runs the methods on the photos of a set. Each photo is checked once, and all else follows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

import numpy as np
from joblib import Parallel, delayed
from tqdm import tqdm

from benchmarks.paper_trials import accused_boxes, paper_scores
from benchmarks.scoring import MethodScore, baseline, judge
from benchmarks.sets import Loader, PhotoSet
from splicecore.base.arrays import BoolArray
from splicecore.checking.cues import CUES
from splicecore.checking.finding import Finding
from splicecore.checking.picture import check_located
from splicecore.checking.verdict import conclude
from splicecore.checking.weighing import Weighing, weigh
from splicecore.imaging.photo import Photo
from training.library.boxes import Sides

Depth = Literal["check", "cues", "papers"]
"""The check alone; with each cue silenced and alone; or with Splicebuster's modes and boxes."""

_WHOLE_FRAME_EVERY = 3


@dataclass(frozen=True)
class Trial:
    spliced: bool
    band: str
    scores: dict[str, MethodScore] = field(repr=False)
    cloned: bool = False
    """Whether the check gave a cloned region."""
    boxes: Sequence[tuple[str, bool]] = ()
    """From `accused_boxes`."""

    @property
    def flagged(self) -> bool:
        return self.scores["check"].flagged

    @property
    def assessed(self) -> bool:
        return self.scores["check"].peak > float("-inf")


Results = dict[str, list[Trial]]


def run_set(photos: PhotoSet, depth: Depth = "check", jobs: int = -1) -> list[Trial]:
    cases = photos.cases
    calls = (
        delayed(_trial)(
            load,
            depth,
            photos.objects.get(number, ()),
            cases[number - 1] if number % _WHOLE_FRAME_EVERY == 1 else None,
        )
        for number, load in enumerate(cases)
    )
    trials = Parallel(jobs, return_as="generator")(calls)
    return list(tqdm(trials, photos.name, len(cases), disable=None))


def _trial(load: Loader, depth: Depth, objects: Sequence[Sides], reference: Loader | None) -> Trial:
    photo, truth = load()
    weigh_once = cache(weigh)
    finding = check_located(photo, weigh_once)
    scores, boxes = {"check": judge(finding.map, truth, finding.score)}, []
    if depth == "papers" and truth is None:
        boxes = accused_boxes(photo, finding, objects, reference()[0] if reference else None)
    if truth is not None and truth.any():
        scores["everything"] = baseline(np.ones_like(truth), truth)
    if depth == "papers":
        scores |= paper_scores(photo, finding, truth)
    if depth == "cues":
        scores |= _by_cue(photo, finding, weigh_once, truth)
    return Trial(truth is not None, finding.band, scores, bool(finding.twins), boxes)


def _by_cue(
    photo: Photo, finding: Finding, weighed: Callable[[Photo], Weighing], truth: BoolArray | None
) -> dict[str, MethodScore]:
    """Cues are silenced on plain photos without clones. Any other keeps the check's own answer."""
    is_covered = finding.overlays or finding.redactions
    is_plain = finding.map and not (finding.is_cropped or is_covered or finding.twins)
    scores = {cue.key: judge(finding.cues.get(cue.key), truth) for cue in CUES}
    full = conclude(photo, weighed(photo), credited=False) if is_plain else finding
    scores["all_cues"] = judge(full.map, truth, full.score)
    for cue in CUES:
        without = full
        if is_plain and cue.key in finding.cues:
            without = conclude(photo, weighed(photo).without(cue.key), credited=False)
        scores[f"without_{cue.key}"] = judge(without.map, truth, without.score)
    return scores

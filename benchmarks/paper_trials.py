"""Runs Splicebuster's modes on one photo, with the finding that the check has already made."""

from collections.abc import Sequence
from typing import Any

import numpy as np

import splicecore
from benchmarks.scoring import MethodScore, baseline, judge
from splicecore.base.arrays import BoolArray
from splicecore.base.geometry import Box, bounding_box
from splicecore.checking.finding import Finding
from splicecore.imaging.photo import Photo
from splicecore.splicebuster.paper_map import PaperMap
from training.library.boxes import Sides, usual_boxes

_TIGHT = 0.1  # Of the true box's width and height, on each side.


def unless_refused(*args: Any, **options: Any) -> PaperMap | None:
    """`localize`, with None for a refusal."""
    try:
        return splicecore.localize(*args, **options)
    except splicecore.PhotoError:
        return None


def paper_scores(photo: Photo, finding: Finding, truth: BoolArray | None) -> dict[str, MethodScore]:
    """GU and GG, and where the edit's place is known, the box round it and its baseline."""
    scores = {
        method: judge(unless_refused(photo, method, finding=finding), truth)
        for method in ("gu", "gg")
    }
    if truth is None or not truth.any():
        return scores
    box = bounding_box(truth)
    for name, area, features in (
        ("box", box, "residual"),
        ("box_trace", box, "trace"),
        ("box_tight", _tight(box), "residual"),
    ):
        result = unless_refused(photo, "box", area, features=features, finding=finding)
        scores[name] = judge(result, truth)
    whole_box = np.zeros_like(truth)
    whole_box[box.slices] = True
    return scores | {"box_alone": baseline(whole_box, truth)}


def accused_boxes(
    photo: Photo, finding: Finding, objects: Sequence[Sides], reference: Photo | None
) -> list[tuple[str, bool]]:
    """For an untouched photo, each box's kind and whether it is flagged. Refusals do not count."""
    results = [
        (kind, unless_refused(photo, "box", box, finding=finding))
        for kind, box in usual_boxes(photo, objects)
    ]
    if reference:
        whole = 0, 0, photo.width, photo.height
        result = unless_refused(photo, "box", whole, references=[reference], finding=finding)
        results.append(("whole frame", result))
    return [(kind, bool(result.regions())) for kind, result in results if result]


def _tight(box: Box) -> tuple[float, ...]:
    across, down = _TIGHT * box.width, _TIGHT * box.height
    return box.left + across, box.top + down, box.width - 2 * across, box.height - 2 * down

"""What a map of the paper's says by default. The map knows where, and `check` knows whether."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.checking.cues import cues_behind
from splicecore.checking.finding import Finding
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.runtime.thresholds import limits
from splicecore.splicebuster.box_evidence import box_evidence

Answer = Literal["pasted", "cloned", "differs", "only_clones", "nothing_found", "cannot_assess"]

STEPS = 100
"""Default thresholds are whole hundredths, so that a slider or a table can give them exactly."""
LEAST_AGREEMENT = 0.15
"""Under this, the best outline of GU or GG lies mostly off the check's regions, and is left out."""
_SHARE_OF_REGION, _SHARE_OF_BOX = 0.25, 0.1
_MOST_MARKED = 0.5  # Both mixtures take the larger part of the photo for the host.


@dataclass(frozen=True, eq=False)
class Statement:
    answer: Answer
    """Of these, "pasted" and "cloned" rest on such regions of the check's, and "differs" on a box's
    own evidence. "only_clones" is GU's or GG's, which cannot see any."""
    threshold: float
    finding: Finding = field(repr=False)
    regions: tuple[Region, ...] = ()
    """The regions of `finding` that the answer rests on."""
    agreement: float = 0.0
    """For GU and GG: 1 if its best outline is `regions`, 0 if marking everything is as near."""
    box: Box | None = None
    references: int = 0
    score: float | None = None
    """For a box that holds no region: its evidence less the limit. Above 0 it differs."""

    @property
    def outlines(self) -> bool:
        """Whether anything is marked at `threshold`."""
        if self.box is None:
            return self.agreement >= LEAST_AGREEMENT
        return self.answer in ("pasted", "cloned", "differs")


def blind_statement(scores: ScoreMap, finding: Finding) -> Statement:
    """For GU or GG: the split that agrees best with what `check` found, if any agrees."""
    if finding.map is None:
        return Statement("cannot_assess", _above_all(scores), finding)
    foreign = tuple(filter(_looks_pasted, finding.regions))
    if not foreign:
        answer: Answer = "only_clones" if finding.regions else "nothing_found"
        return Statement(answer, _above_all(scores), finding, finding.regions)
    spots = _spots(Box(0, 0, *scores.shape[::-1]), scores.step)
    wanted = _marked(finding.map, foreign, *spots)
    threshold, f1 = best_split(scores.at(*spots), wanted, _MOST_MARKED)
    chance = float(2 * wanted.sum() / (wanted.sum() + wanted.size + 1))
    agreement = max((f1 - chance) / (1 - chance), 0)
    if agreement < LEAST_AGREEMENT:
        threshold = _above_all(scores)
    return Statement("pasted", threshold, finding, foreign, agreement)


def box_statement(
    scores: ScoreMap, finding: Finding, photo: Photo, box: Box, references: Sequence[Photo]
) -> Statement:
    """A region of the check's in the box decides. Without one, all the evidence there does."""
    spots, score = _spots(box, scores.step // 2), None
    answer: Answer
    if finding.map and (held := regions_in(finding, box)):
        answer = "pasted" if any(region.kind == "pasted" for region in held) else "cloned"
        wanted = _marked(finding.map, held, *spots)
    elif finding.map and (evidence := box_evidence(finding.map, photo, box, references)):
        held, score = (), evidence.strength - limits()["box_evidence"].level
        answer = "differs" if score > 0 else "nothing_found"
        wanted = finding.map.at(*spots) >= evidence.fused / 2
    else:
        return Statement("cannot_assess", _above_all(scores), finding, box=box)
    is_calm = answer == "nothing_found"
    threshold = _above_all(scores) if is_calm else best_split(scores.at(*spots), wanted)[0]
    return Statement(
        answer, threshold, finding, held, box=box, references=len(references), score=score
    )


def regions_in(finding: Finding, box: Box) -> tuple[Region, ...]:
    """The check's regions of which `box` holds more than an edge."""
    return tuple(
        region
        for region, area in overlaps(finding, box).items()
        if area >= _SHARE_OF_BOX * boxes.area(box)
        or area >= _SHARE_OF_REGION * overlaps(finding, region.box).get(region, 0)
    )


def overlaps(finding: Finding, box: Box) -> dict[Region, int]:
    """The check's regions that reach into `box`, each with its number of pixels there."""
    areas = {}
    for region in finding.regions:
        if finding.map and (part := boxes.shared(region.box, box)):
            marked = _marked(finding.map, [region], *_spots(part, finding.map.step))
            areas[region] = math.ceil(marked.mean() * boxes.area(part))
    return {region: area for region, area in areas.items() if area}


def best_split(scores: FloatArray, wanted: BoolArray, most: float = 1.0) -> tuple[float, float]:
    """The threshold above which `scores` best match `wanted`, and the F1 of that match.

    Something is always marked: if possible at least half as much as is wanted, and at most the
    share `most` of all that is assessed, unless more is wanted.
    """
    known = np.isfinite(scores)
    everywhere, within = np.sort(scores[known]), np.sort(scores[known & wanted])
    lowest, highest = everywhere[[0, -1]] * STEPS
    levels = np.arange(math.ceil(highest), math.floor(lowest) - 2, -1) / STEPS
    marked, hits = (
        len(values) - np.searchsorted(values, levels.astype(scores.dtype), "right")
        for values in (everywhere, within)
    )
    f1 = 2 * hits / np.maximum(marked + wanted.sum(), 1)
    fair = (marked >= len(within) / 2) & (marked <= max(most * len(everywhere), 1.25 * len(within)))
    best = np.where(marked > 0, f1 + fair, -1).argmax()
    return float(levels[best]), float(f1[best])


def _looks_pasted(region: Region) -> bool:
    """A twin does too, if more than the search for clones marks it."""
    return region.kind == "pasted" or bool(cues_behind(region))


def _spots(area: Box, every: int) -> tuple[IntArray, IntArray]:
    """Every `every`-th row and column of pixels in `area`, and the last."""
    rows, cols = (np.r_[part.start : part.stop : every, part.stop - 1] for part in area.slices)
    return rows, cols


def _marked(
    fused: ScoreMap, regions: Sequence[Region], rows: IntArray, cols: IntArray
) -> BoolArray:
    """Where these regions of the check's map lie, in these rows and columns of pixels."""
    near = np.zeros((len(rows), len(cols)), bool)
    for region in regions:
        left, top, right, bottom = boxes.corners(region.box)
        near |= np.outer((top <= rows) & (rows < bottom), (left <= cols) & (cols < right))
    return near & (fused.at(rows, cols) > fused.scale.threshold)


def _above_all(scores: ScoreMap) -> float:
    return max(math.floor(scores.peak * STEPS + 1) / STEPS, 1.0)

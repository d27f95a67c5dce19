"""Judges each photo in a picture on its own."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box
from splicecore.base.threads import shared_out
from splicecore.cells.usable import require_evidence
from splicecore.detectors.generated.heads import Look, Medium, load_heads
from splicecore.detectors.generated.tiles import trace
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.layout.cutting import cut_out, interior
from splicecore.runtime.descriptions import SMALLEST_SIDE, description_of

_MOST_PANELS = 6
_PER_DOUBLING = 0.45
"""So much more is asked of each of twice as many photos, which have twice the chances to err."""
_FIRST_TILES, _OUT_OF_REACH = 3, 2.5
"""The other tiles move a score by 0.7 as a rule. So far under the limit, they are not read."""


@dataclass(frozen=True)
class Judgement:
    panel: Box
    medium: Medium
    score: float
    """Above 0 is more than real photos get."""

    @property
    def looks_generated(self) -> bool:
        """Only photos were learned from, so a score says nothing of who made a drawing."""
        return self.medium == "photo" and self.score > 0


def judge_panels(photo: Photo, panels: Sequence[Box]) -> list[Judgement]:
    """Largest first. Those that are too small or too blank are left out."""
    large = [panel for panel in panels if min(panel.width, panel.height) >= SMALLEST_SIDE]
    chosen = sorted(large, key=boxes.area, reverse=True)[:_MOST_PANELS]
    judgements = shared_out(partial(_judge, photo, among=len(chosen)), chosen)
    return [judgement for judgement in judgements if judgement]


def _judge(photo: Photo, panel: Box, among: int) -> Judgement | None:
    part, heads = cut_out(photo, interior(photo, panel)), load_heads()
    try:
        look = part.derived(_glance)
    except TooLittleEvidenceError:
        return None
    medium, margin = heads.medium(look), _PER_DOUBLING * math.log2(among)
    if medium == "photo" and heads.score(look) - margin > -_OUT_OF_REACH:
        look = replace(look, trace=part.derived(_whole_trace))
    return Judgement(panel, medium, heads.score(look) - margin)


def _glance(photo: Photo) -> Look:
    require_evidence(photo)
    traced = trace(photo.rgb, most=_FIRST_TILES)
    return Look(description_of(photo), traced, min(photo.height, photo.width))


def _whole_trace(photo: Photo) -> float:
    return trace(photo.rgb)

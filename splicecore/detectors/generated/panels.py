"""Judges each photo in a picture on its own."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box
from splicecore.cells.usable import require_evidence
from splicecore.detectors.generated.heads import Look, Medium, load_heads
from splicecore.detectors.generated.views import SMALLEST_SIDE
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.layout.cutting import cut_out, interior

_MOST_PANELS = 6
_PER_DOUBLING = 0.45
"""So much more is asked of each of twice as many photos, which have twice the chances to err."""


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
    heads, judgements = load_heads(), []
    for panel in chosen:
        try:
            look = cut_out(photo, interior(photo, panel)).derived(_look)
        except TooLittleEvidenceError:
            continue
        score = heads.score(look) - _PER_DOUBLING * math.log2(len(chosen))
        judgements.append(Judgement(panel, heads.medium(look), score))
    return judgements


def _look(photo: Photo) -> Look:
    require_evidence(photo)
    return Look.of(photo.rgb)

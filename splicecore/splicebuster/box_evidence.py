"""All the evidence inside a box: the check's fused map, the camera trace and the paper's distance.

Either distance alone tells a sky or a flower from its surroundings as readily as a splice. The
fusion network has learnt not to, so it leads, and the distances move it by a bounded amount.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.splicebuster.supervised import box_scores, box_windows

_WEIGHTS = {"trace": 0.4, "residual": 0.15}
_FARTHEST = 3.0
_SHARE_OF_BOX, _SHARE_OF_PHOTO = 0.25, 0.04
_HALO = 0.03  # Of the photo's side: how far a region's evidence spreads beyond its outline.
_FAINTEST = 1e-6


@dataclass(frozen=True)
class BoxEvidence:
    """Each part is taken where it is highest, over a good part of the box."""

    fused: float
    """On the check's map."""
    distances: dict[str, float]
    """By the features of `box_windows`, on the scale of `box_scores`; 0 if they do not apply."""

    @property
    def strength(self) -> float:
        moved = (_WEIGHTS[name] * min(far, _FARTHEST) for name, far in self.distances.items())
        return float(np.log(max(self.fused, _FAINTEST)) + sum(moved))


def box_evidence(
    fused: ScoreMap, photo: Photo, box: Box, references: Sequence[Photo] = ()
) -> BoxEvidence | None:
    """None if `check`, whose map is `fused`, assessed nothing in the box but its own regions."""
    unmarked = _away_from_regions(fused)
    inside = unmarked.scores(box, unmarked.step)
    if np.isnan(inside).all():
        return None
    # A quarter is steady when the box is tight. In a large box, a small piece must still count.
    share = min(_SHARE_OF_BOX, _SHARE_OF_PHOTO * photo.width * photo.height / boxes.area(box))
    distances = {
        features: _distance(unmarked, photo, box, references, features, share)
        for features in _WEIGHTS
    }
    return BoxEvidence(_top(inside, share), distances)


def _away_from_regions(fused: ScoreMap) -> ScoreMap:
    marked = fused.grid > fused.scale.threshold
    if not marked.any():
        return fused
    near = ndimage.maximum_filter(marked, 2 * round(_HALO * np.sqrt(marked.size)) + 1)
    return replace(fused, grid=np.where(near, np.nan, fused.grid))


def _distance(
    unmarked: ScoreMap,
    photo: Photo,
    box: Box,
    references: Sequence[Photo],
    features: str,
    share: float,
) -> float:
    """Without the page round a screenshot's photo, logos, and the check's regions."""
    try:
        windows, others = box_windows(photo, references, features)
        counts = np.isfinite(unmarked.at(*windows.centres))
        return _top(box_scores(replace(windows, fill=windows.fill * counts), box, others), share)
    except TooLittleEvidenceError:
        return 0.0


def _top(values: FloatArray, share: float) -> float:
    return float(np.quantile(values[np.isfinite(values)], 1 - share))

"""The search for clones in a picture: within each of its photos, and never between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.clones.candidates import find_pairs
from splicecore.clones.pairs import Pair
from splicecore.clones.reductions import Reductions, reductions_of
from splicecore.clones.scorer import load_scorer
from splicecore.clones.traits import traits_of
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.runtime.thresholds import limits

_GROWTH = np.ones((3, 3), np.uint8)  # A match ends a little inside the outline of the copy.


@dataclass(frozen=True, eq=False)
class Clone:
    twins: tuple[BoolArray, BoolArray]
    """Two areas of a reduced copy of one photo. Their order says nothing."""
    to_picture: FloatArray
    """(3, 3), from that copy's pixels to those of the whole upright picture."""
    margin: float
    """By how much its log odds pass the limit."""


def find_clones(picture: Photo, panels: Sequence[Box], overlays: Sequence[Box]) -> list[Clone]:
    """The clearest first. A thing that was copied twice may give up to three."""
    found = []
    for reductions in reductions_of_panels(picture, panels, overlays):
        pairs = find_pairs(reductions)
        margins = load_scorer().margins([traits_of(reductions, pair) for pair in pairs])
        margins -= limits()["clones"].level  # News repeats more than the scorer's own photos do.
        # Each panel is one more chance of a false alarm, so they share the odds of one photo.
        margins -= np.log(len(panels))
        found += [
            Clone(_twins(pair, reductions), reductions.to_picture, float(margin))
            for pair, margin in zip(pairs, margins, strict=True)
            if margin > 0
        ]
    return sorted(found, key=lambda clone: -clone.margin)


def reductions_of_panels(
    picture: Photo, panels: Sequence[Box], overlays: Sequence[Box]
) -> Iterator[Reductions]:
    """The panels share the effort that one photo gets."""
    total = sum(map(boxes.area, panels))
    for panel in panels:
        yield reductions_of(picture, panel, overlays, boxes.area(panel) / total)


def _twins(pair: Pair, reductions: Reductions) -> tuple[BoolArray, BoolArray]:
    """Without the holes that flat patches leave. Of a row of copies, the first two."""
    grown = cv2.dilate(pair.first.view(np.uint8), _GROWTH)
    rims, _ = cv2.findContours(grown, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    first = (cv2.drawContours(grown, rims, -1, (1,), cv2.FILLED) > 0) & ~pair.second
    return first, warping.fetched(
        first.view(np.uint8), np.linalg.inv(pair.matrix), reductions.size
    ) > 0

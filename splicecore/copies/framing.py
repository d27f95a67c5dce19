"""Tells two photos in one frame, such as a post or a news channel's banners, from two copies."""

import math

import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.copies.surroundings import lie_in, panels_of
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.layout.overlays import overlays_on
from splicecore.matching import warping
from splicecore.matching.refining import Refined

_FEWEST_TRIED = 20
_MOST_BY_CHANCE = 0.06
_PAPER_LEVELS = 6
_MOST_PAPER = 0.6


def share_only_a_frame(placed: Refined, photo: Photo, other: Photo) -> bool:
    """Whether what lies alike is all page, logo or lettering, and the photos under it differ."""
    to_other = np.linalg.inv(placed.alignment.matrix)
    alike, unlike = (
        points[_on_photo(photo, points) & _on_photo(other, warping.moved(points, to_other))]
        for points in (placed.alignment.points, placed.missed)
    )
    tried = len(alike) + len(unlike)
    if tried < _FEWEST_TRIED:  # A line of lettering also matches itself upside down.
        own, others = (boxes.around(_inner_panels(each)) for each in (photo, other))
        meet = boxes.shared(own, warping.moved_box(others, placed.alignment.matrix))
        return not (meet or _is_text(photo) or _is_text(other))
    by_chance = min(_MOST_BY_CHANCE * tried, len(placed.alignment.points) / 2)
    return len(alike) < by_chance and not (_is_text(photo) and _is_text(other))


def _on_photo(photo: Photo, points: FloatArray) -> BoolArray:
    overlays = [boxes.grown(box, _reach(photo)) for box in photo.derived(_overlays)]
    return lie_in(_inner_panels(photo), points) & ~lie_in(overlays, points)


def _inner_panels(photo: Photo) -> list[Box]:
    return [boxes.grown(box, -_reach(photo)) for box in photo.derived(panels_of)]


def _reach(photo: Photo) -> int:
    """A patch this near to the frame sees some of it."""
    return round(0.02 * math.sqrt(photo.width * photo.height))


def _overlays(photo: Photo) -> tuple[Box, ...]:
    return overlays_on(photo.rgb, photo.derived(panels_of))


def _is_text(photo: Photo) -> bool:
    """A post without a photo is one panel, mostly of one colour. Other words in it are a change."""
    box = max(photo.derived(panels_of), key=boxes.area)
    levels = photo.rgb[box.slices][:: max(box.height // 100, 1), :: max(box.width // 100, 1), 1]
    return bool((np.abs(levels - np.median(levels)) <= _PAPER_LEVELS).mean() > _MOST_PAPER)

"""Adds the clones to a finding: each twin becomes a region, and no area is listed twice.

A clone makes the verdict "inconsistent" even where the cues cannot assess the copy, and the score
is the higher of theirs and its own. Only if the cues mark one twin as pasted, and not the rest, is
that one called more likely the copy.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from splicecore.base.geometry import Box, bounding_box, clip_box
from splicecore.base.scoremap import Region, ScoreMap, blank_map
from splicecore.checking.finding import Finding
from splicecore.checking.merging import numbered
from splicecore.checking.verdict import SCALE
from splicecore.clones.search import Clone
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.matching import warping

_NAME = "clones"
"""Of their map. The manual also promises it to programs in `Region.cues`; our code reads `kind`."""

_GAP = np.ones((5, 5), np.uint8)  # Keeps two squares of the map free between regions.
_LEAST_COVER = 0.3  # Of a twin, for a pasted region to count as lying on it.
_LEAST_REST = 0.4  # Of a pasted region, for what lies beside the twins to stay a region.


def with_clones(photo: Photo, finding: Finding, clones: Sequence[Clone]) -> Finding:
    """`finding` is the cues' answer on `photo`, and `clones` come clearest first.

    A pasted region gives way to the twins that it lies on, and hands them its cues.
    """
    if not clones:
        return finding
    base = finding.map or blank_map("check", (photo.height, photo.width), SCALE, np.nan)
    labels, links = _laid_out(clones, base)
    if not links:
        return finding
    areas = {label: labels == label for label in links}
    own = np.where(_within(finding.panels, base), 0, np.nan).astype(np.float32)
    for label, (_, margin) in links.items():
        own[areas[label]] = 1 - 0.45 * np.exp(-margin / 3)
    grid, taken = base.grid.copy(), _widened(labels > 0)
    cues = {label: [_NAME] for label in links}
    pasted = []
    for region in finding.regions:
        area = _largest_part(_within([region.box], base) & (base.grid > SCALE.threshold))
        if not (area & taken).any():
            pasted.append(region)
            continue
        for label, twin in areas.items():
            cues[label] += region.cues if area[twin].mean() >= _LEAST_COVER else ()
        grid[area] = SCALE.threshold
        for rest in _rests(area, taken):
            grid[rest] = base.grid[rest]
            pasted.append(replace(_region(rest, base.grid, base), cues=region.cues))
    twins = {label: _region(area, own, base) for label, area in areas.items()}
    cloned = [
        replace(
            twins[label],
            cues=tuple(dict.fromkeys(cues[label])),
            kind="cloned",
            source=twins[other].box,
        )
        for label, (other, _) in links.items()
    ]
    margins = [margin for _, margin in links.values()]
    return replace(
        finding,
        verdict="inconsistent",
        score=max(finding.score or 0, *margins),
        obstacle=None,
        map=replace(base, grid=np.where(labels > 0, own, grid)),
        regions=numbered([*cloned, *pasted]),
        clone_map=replace(base, method=_NAME, grid=own),
        panel_verdicts=tuple(
            "inconsistent" if any(_holds(panel, twin.box) for twin in cloned) else verdict
            for panel, verdict in zip(finding.panels, finding.panel_verdicts, strict=True)
        ),
    )


def _laid_out(
    clones: Sequence[Clone], base: ScoreMap
) -> tuple[IntArray, dict[int, tuple[int, float]]]:
    """The twins' labels on the grid of `base`, and for each label that of a twin, and a margin."""
    labels = np.zeros(base.grid.shape, np.uint8)
    pairs = []
    for clone in clones:
        tried = labels.copy()
        one, other = (_claim(tried, _on_grid(twin, clone, base)) for twin in clone.twins)
        if one and other and one != other:
            labels = tried
            pairs.append((one, other, clone.margin))
    links: dict[int, tuple[int, float]] = {}
    while pairs:
        # One group is finished before the next begins, so that its links hang together.
        pair = next((pair for pair in pairs if pair[0] in links or pair[1] in links), pairs[0])
        pairs.remove(pair)
        one, other, margin = pair
        links = {one: (other, margin), other: (one, margin)} | links
    return labels, links


def _claim(labels: IntArray, area: BoolArray) -> int:
    """Labels the area, as the twin that it mostly is or as a new one. 0 if there is no room."""
    sizes = np.bincount(labels[labels > 0], minlength=1)
    shared = np.bincount(labels[area], minlength=len(sizes))
    size = np.count_nonzero(area)
    same = np.flatnonzero(2 * shared[1:] > np.minimum(sizes[1:], size))
    label = int(same[0]) + 1 if len(same) else len(sizes)
    own = labels == label
    claimed = _largest_part(own | (area & ~_widened((labels > 0) & ~own)))
    if np.count_nonzero(claimed) <= size / 4:
        return 0
    labels[own], labels[claimed] = 0, label
    return label


def _on_grid(twin: BoolArray, clone: Clone, base: ScoreMap) -> BoolArray:
    size = base.grid.shape[1], base.grid.shape[0]
    covered = Box(-base.overhang[1], -base.overhang[0], size[0] * base.step, size[1] * base.step)
    to_twin = np.linalg.inv(warping.framing(covered, size) @ clone.to_picture)
    return warping.fetched(twin.view(np.uint8), to_twin, size) > 0


def _rests(area: BoolArray, taken: BoolArray) -> Iterator[BoolArray]:
    """The large parts of a pasted area that the twins leave."""
    rest = area & ~taken
    while (part := _largest_part(rest)).sum() > _LEAST_REST * area.sum():
        yield part
        rest &= ~part


def _region(area: BoolArray, scores: FloatArray, base: ScoreMap) -> Region:
    """`area` is connected, and scores above the threshold."""
    left, top, width, height = (length * base.step for length in bounding_box(area))
    box = left - base.overhang[1], top - base.overhang[0], width, height
    share = np.count_nonzero(area) / area.size
    return Region(1, clip_box(box, *base.shape[::-1]), float(share), float(scores[area].max()))


def _within(places: Sequence[Box], base: ScoreMap) -> BoolArray:
    """The squares of the map that any of the boxes touches."""
    inside = np.zeros(base.grid.shape, bool)
    for place in places:
        left, top, right, bottom = boxes.corners(boxes.moved(place, *base.overhang[::-1]))
        rows = slice(top // base.step, -(-bottom // base.step))
        inside[rows, left // base.step : -(-right // base.step)] = True
    return inside


def _holds(panel: Box, box: Box) -> bool:
    shared = boxes.shared(panel, box)
    return shared is not None and 2 * boxes.area(shared) > boxes.area(box)


def _widened(area: BoolArray) -> BoolArray:
    return np.asarray(cv2.dilate(area.view(np.uint8), _GAP) > 0)


def _largest_part(area: BoolArray) -> BoolArray:
    largest = np.zeros(area.shape, bool)
    if area.any():
        near = bounding_box(area).slices  # A collage's map is large.
        _, parts = cv2.connectedComponents(np.ascontiguousarray(area[near]).view(np.uint8))
        largest[near] = parts == np.bincount(parts.ravel())[1:].argmax() + 1
    return largest

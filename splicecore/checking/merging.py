"""Puts the findings on a picture's panels together, in the whole picture's coordinates."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.checking.finding import Finding
from splicecore.imaging.orientation import overhang_of
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.messages import Message
from splicecore.runtime.bands import band_within_picture


def merged(photo: Photo, parts: dict[Box, Finding]) -> Finding:
    """One finding from those on the parts of `photo`. What lies between them is not assessed.

    The most suspect part gives the score. It gives the band too if it is flagged; otherwise the
    largest part that could be assessed does.
    """
    scores = {box: part.score for box, part in parts.items() if part.score is not None}
    if not scores:
        largest = parts[max(parts, key=boxes.area)]
        assert largest.obstacle
        if largest.is_document:
            return largest
        obstacle = Message("check-panels-unassessed", count=len(parts), obstacle=largest.obstacle)
        return replace(largest, obstacle=obstacle)
    worst = max(scores, key=scores.__getitem__)
    leading = worst if parts[worst].regions else max(scores, key=boxes.area)
    keys = dict.fromkeys(key for part in parts.values() for key in part.cues)
    return replace(
        parts[leading],
        score=scores[worst],
        band=band_within_picture(parts[leading].band),
        map=_mosaic(photo, {box: part.map for box, part in parts.items() if part.map}),
        regions=_regions(photo, parts),
        cues={
            key: _mosaic(photo, {box: p.cues[key] for box, p in parts.items() if key in p.cues})
            for key in keys
        },
    )


def _mosaic(photo: Photo, maps: dict[Box, ScoreMap]) -> ScoreMap:
    """The maps side by side, on the finest of their grids."""
    finest = min(maps.values(), key=lambda part: part.step)
    step, shape = finest.step, (photo.height, photo.width)
    overhang = overhang_of(photo, step)
    ys, xs = (
        (np.arange(-before, length, step) + step // 2).clip(0, length - 1)
        for length, before in zip(shape, overhang, strict=True)
    )
    grid = np.full((len(ys), len(xs)), np.nan, np.float32)
    for box, part in maps.items():
        left, top, right, bottom = boxes.corners(box)
        rows, cols = (top <= ys) & (ys < bottom), (left <= xs) & (xs < right)
        own_rows = (ys[rows] - top + part.overhang[0]) // part.step
        own_cols = (xs[cols] - left + part.overhang[1]) // part.step
        grid[np.ix_(rows, cols)] = part.grid[np.ix_(own_rows, own_cols)]
    return replace(finest, grid=grid, shape=shape, overhang=overhang)


def _regions(photo: Photo, parts: dict[Box, Finding]) -> tuple[Region, ...]:
    placed = [
        replace(
            region,
            box=boxes.moved(region.box, box.left, box.top),
            share=region.share * boxes.area(box) / (photo.width * photo.height),
        )
        for box, part in parts.items()
        for region in part.regions
    ]
    return numbered(placed)


def numbered(regions: Iterable[Region]) -> tuple[Region, ...]:
    """From 1, largest first."""
    ranked = sorted(regions, key=lambda region: region.share, reverse=True)
    return tuple(replace(region, number=number) for number, region in enumerate(ranked, start=1))

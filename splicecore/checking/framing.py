"""Carries the finding on a picture over to the same picture with a few more pixels round it."""

from dataclasses import replace

import numpy as np

from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.checking.finding import Finding
from splicecore.layout import boxes


def framed(finding: Finding, inside: Box, whole: Box) -> Finding:
    """`finding` is on the part `inside` of the picture `whole`."""

    def moved(box: Box) -> Box:
        return boxes.moved(box, inside.left, inside.top)

    regions = (
        replace(
            region,
            box=moved(region.box),
            source=moved(region.source) if region.source else None,
            share=region.share * boxes.area(inside) / boxes.area(whole),
        )
        for region in finding.regions
    )
    return replace(
        finding,
        map=finding.map and _widened(finding.map, inside, whole),
        cues={key: _widened(cue, inside, whole) for key, cue in finding.cues.items()},
        clone_map=finding.clone_map and _widened(finding.clone_map, inside, whole),
        regions=tuple(regions),
        panels=tuple(map(moved, finding.panels)) if finding.is_cropped else (whole,),
        overlays=tuple(map(moved, finding.overlays)),
        redactions=tuple(map(moved, finding.redactions)),
    )


def _widened(part: ScoreMap, inside: Box, whole: Box) -> ScoreMap:
    shape, margins, overhang = (whole.height, whole.width), [], []
    for axis, start in enumerate((inside.top, inside.left)):
        before, over = divmod(part.overhang[axis] - start, part.step)
        total = -(-(shape[axis] + over) // part.step)
        margins.append((-before, total + before - part.grid.shape[axis]))
        overhang.append(over)
    grid = np.pad(part.grid, margins, constant_values=np.nan)
    return replace(part, grid=grid, shape=shape, overhang=(overhang[0], overhang[1]))

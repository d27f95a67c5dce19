"""Findings with regions in chosen places, for tests of what is drawn and said of them."""

from dataclasses import replace

import numpy as np

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Scale, ScoreMap
from splicecore.checking.finding import Finding
from splicecore.messages import Message

STEP = 8
UNASSESSED = Finding(
    "cannot_assess",
    None,
    None,
    "small",
    Message("check-too-small", width=90, height=90, needed=160),
)


def marked(shape, pasted=(), twins=(), band="lossless"):
    """`pasted` holds boxes, and `twins` groups of them. All lie on the grid, and none touch."""
    grid = np.zeros((-(-shape[0] // STEP), -(-shape[1] // STEP)), np.float32)
    sources = {box: group[index - 1] for group in twins for index, box in enumerate(group)}
    for box in (*pasted, *sources):
        grid[Box(*(value // STEP for value in box)).slices] = 9
    score_map = ScoreMap("check", grid, STEP, shape, Scale(0, 10, 5))
    regions = tuple(
        replace(region, cues=("clones",), kind="cloned", source=Box(*sources[region.box]))
        if region.box in sources
        else replace(region, cues=("jpeg_history",))
        for region in score_map.regions()
    )
    verdict = "inconsistent" if regions else "nothing_found"
    return Finding(verdict, score_map.peak - 5, score_map, band, regions=regions)

"""Findings that a test lays down itself, to try what follows from them."""

import numpy as np

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.checking.finding import Finding
from splicecore.checking.verdict import SCALE
from splicecore.messages import Message

UNASSESSED = Finding(
    "cannot_assess", None, None, "low", Message("check-too-compressed", quality=10)
)


def finding_with(pasted=(), twins=(), warm=None, shape=(480, 640)):
    """Regions in these boxes. The box `warm` is as suspect as can be without being a region."""
    grid = np.full(shape, 0.005, np.float32)
    if warm:
        grid[Box(*warm).slices] = 0.35
    boxes = [Box(*box) for box in (*pasted, *twins)]
    sources = [None] * len(pasted) + boxes[len(pasted) :][::-1]
    regions = []
    for number, (box, source) in enumerate(zip(boxes, sources, strict=True), start=1):
        grid[box.slices] = 0.9
        cue, kind = ("clones", "cloned") if source else ("jpeg_history", "pasted")
        share = box.width * box.height / grid.size
        regions.append(Region(number, box, share, 0.9, (cue,), kind, source))
    fused = ScoreMap("check", grid[::2, ::2], 2, shape, SCALE)
    verdict, score = ("inconsistent", 1.0) if regions else ("nothing_found", -1.0)
    return Finding(verdict, score, fused, "lossless", regions=tuple(regions))

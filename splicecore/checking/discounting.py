"""Takes out of the evidence what the picture's layout explains."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from splicecore.base.arrays import BoolArray
from splicecore.base.geometry import Box
from splicecore.cells.blocks import BlockGrid
from splicecore.checking.finding import Finding
from splicecore.checking.montage import PLAINEST
from splicecore.checking.weighing import Weighing
from splicecore.imaging.orientation import orientation_of, to_stored
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.messages import Message

_CALM = -6.0  # Log odds.
_HALO = 3  # Blocks by which the networks' response spreads beyond its cause.
_COVERED, _LIFT = (0.01, 0.06), (0.0, 1.0)
"""A share of the photo under lettering, and by how much that makes it look like a montage."""


def discounted(evidence: Weighing, photo: Photo, drawn: Sequence[Box], panels: int) -> Weighing:
    """The evidence of one photo among `panels`, without what was `drawn` over it.

    A suspect area that lies mostly on a drawing goes with it. One that only runs under a drawing
    stays, so a logo hides no more of a splice than it covers.
    """
    grid, logits, montage = evidence.inputs.grid, evidence.logits, evidence.montage
    if drawn:
        covered = _blocks_under(drawn, photo, grid)
        near = ndimage.binary_dilation(covered, np.ones((3, 3), bool), iterations=_HALO)
        areas, count = ndimage.label(logits > 0)
        shares = ndimage.mean(near, areas, np.arange(1, count + 1)) if count else np.zeros(0)
        explained = np.concatenate([[False], shares > 2 / 3])[areas]
        logits = np.where(covered | explained, np.minimum(logits, _CALM), logits)
        montage = max(montage - float(np.interp(covered.mean(), _COVERED, _LIFT)), PLAINEST)
    # Each panel is one more chance of a false alarm, so they share the odds of one photo.
    return replace(evidence, logits=logits - np.float32(np.log(panels)), montage=montage)


def without_overlays(finding: Finding, overlays: Sequence[Box]) -> Finding:
    """With "not assessed" on its map under each overlay, unless a region runs through there."""
    if finding.map is None or not overlays:
        return finding
    grid, step, (above, beside) = finding.map.grid.copy(), finding.map.step, finding.map.overhang
    for overlay in overlays:
        on_grid = boxes.moved(overlay, beside, above)
        left, top, right, bottom = (place // step for place in boxes.corners(on_grid))
        under = grid[top:bottom, left:right]
        under[under <= finding.map.scale.threshold] = np.nan
    if np.isnan(grid).all():
        return Finding("cannot_assess", None, None, finding.band, Message("check-all-covered"))
    return replace(finding, map=replace(finding.map, grid=grid))


def _blocks_under(drawn: Sequence[Box], photo: Photo, grid: BlockGrid) -> BoolArray:
    """The blocks that any of the upright boxes touches."""
    shape, turn = (photo.height, photo.width), orientation_of(photo)
    centres = [
        (np.arange(part.start, part.stop) * grid.side + grid.side // 2).clip(max=length - 1)
        for part, length in zip(grid.inside, (grid.stored.height, grid.stored.width), strict=True)
    ]
    ys, xs = (
        to_stored(np.broadcast_to(places, shape), turn)[np.ix_(*centres)]
        for places in np.indices(shape, sparse=True)
    )
    covered = np.zeros(grid.shape, bool)
    for box in drawn:
        left, top, right, bottom = boxes.corners(boxes.grown(box, grid.side // 2))
        covered |= (left <= xs) & (xs < right) & (top <= ys) & (ys < bottom)
    return covered

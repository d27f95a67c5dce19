"""The overall answer: all cues fused into one map and one calibrated verdict."""

from dataclasses import replace

import cv2
import numpy as np
from scipy import ndimage
from scipy.special import expit

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.grids import pad_to, weighted_blur
from splicecore.base.guided_filter import guided_filter
from splicecore.base.scoremap import Region, Scale, ScoreMap
from splicecore.base.threads import shared_out
from splicecore.cells.blocks import BlockGrid
from splicecore.checking.credit import credited_cues
from splicecore.checking.cue import Cue
from splicecore.checking.finding import Finding
from splicecore.checking.fusion import pasted_logits
from splicecore.checking.weighing import Weighing, weigh
from splicecore.imaging.orientation import upright_grid
from splicecore.imaging.photo import Photo
from splicecore.runtime.bands import band_of
from splicecore.runtime.thresholds import limits

SCALE = Scale(low=0.0, high=1.0, threshold=0.5)
_ZOOM = 4
_SUREST = 7.0
_LEAST_PEAK = 3.0
_NEIGHBOURS = np.ones((3, 3), bool)


def assess(photo: Photo) -> Finding:
    """The verdict on all of `photo`, taken as one photograph."""
    try:
        evidence = weigh(photo)
    except TooLittleEvidenceError as error:
        return Finding("cannot_assess", None, None, band_of(photo), error.message)
    return conclude(photo, evidence)


def conclude(photo: Photo, evidence: Weighing, credited: bool = True) -> Finding:
    """Apply the limit. `credited` regions name the cues that they rest on."""
    margins = evidence.strengths - limits()["check"].of(photo)
    score = float(margins.max())
    grid, maps = evidence.inputs.grid, evidence.inputs.maps
    fused = _place("check", SCALE, _outline(evidence, margins), photo, grid, _ZOOM)
    cues = {
        cue.key: _cue_map(cue, maps[cue.key], photo, grid)
        for cue in evidence.inputs.order.cues
        if cue.key in maps
    }
    if score <= 0:
        return Finding("nothing_found", score, fused, band_of(photo), cues=cues)
    regions = _with_cues(fused, cues, photo, evidence) if credited else tuple(fused.regions())
    return Finding("inconsistent", score, fused, band_of(photo), regions=regions, cues=cues)


def _outline(evidence: Weighing, margins: FloatArray) -> FloatArray:
    """The map, `_ZOOM` times finer than the blocks, above 0.5 only in regions that pass the limit.

    Everything else keeps its order but is dimmed, the more the weaker the photo's evidence is.
    """
    # Weak evidence is lifted first, so that the clipping leaves its shape.
    lift = max(_LEAST_PEAK - float(evidence.smoothed.max()), 0)
    logits = (evidence.logits + lift).clip(-_SUREST, _SUREST)
    grid = evidence.inputs.grid
    size = grid.shape[1] * _ZOOM, grid.shape[0] * _ZOOM
    guide = np.asarray(cv2.resize(grid.reduced, size, interpolation=cv2.INTER_AREA), np.uint8)
    belief = expit(guided_filter(logits, guide, radius=_ZOOM, shrink=2) / 2)
    sure = _finer(margins > 0)
    marked = ndimage.binary_propagation(sure, _NEIGHBOURS, sure | (belief > 0.5))
    dimmed = belief * 0.5 * expit(min(margins.max(), 0))
    scores = np.where(marked, np.maximum(belief, 0.51), dimmed)
    # A burnt-out patch within a likely region belongs to it; elsewhere it is not assessed.
    known = _finer(grid.shown) | marked | ((belief > 0.5) & (lift < _LEAST_PEAK))
    return np.where(known, scores, np.nan).astype(np.float32)


def _finer(blocks: BoolArray) -> BoolArray:
    return blocks.repeat(_ZOOM, axis=0).repeat(_ZOOM, axis=1)


def _cue_map(cue: Cue, values: FloatArray, photo: Photo, grid: BlockGrid) -> ScoreMap:
    known = grid.usable if cue.needs_grain else grid.shown
    smooth = weighted_blur(values, known.astype(np.float32), cue.smoothing)
    return _place(cue.key, cue.scale, smooth, photo, grid)


def _place(
    name: str, scale: Scale, values: FloatArray, photo: Photo, grid: BlockGrid, zoom: int = 1
) -> ScoreMap:
    """Values over the blocks inside the frame, as a map of the whole upright photo."""
    step = grid.side // zoom
    shape = grid.stored.height, grid.stored.width
    spans, framing = [], []
    for part, length in zip(grid.inside, shape, strict=True):
        total = -(-length // step)
        # Pixels left over beyond the last whole cell follow their neighbours, unless in a frame.
        stop = total if length - part.stop * grid.side < 8 else part.stop * zoom
        spans.append(stop - part.start * zoom)
        framing.append((part.start * zoom, total - stop))
    whole = np.pad(pad_to(values, tuple(spans)), framing, constant_values=np.nan)
    upright, overhang = upright_grid(whole, step, photo)
    return ScoreMap(name, upright, step, (photo.height, photo.width), scale, overhang)


def _with_cues(
    fused: ScoreMap, cues: dict[str, ScoreMap], photo: Photo, evidence: Weighing
) -> tuple[Region, ...]:
    """Each region with the cues it rests on, found by asking the network again without each."""
    grid = evidence.inputs.grid
    odds = _place("check", SCALE, evidence.logits, photo, grid)
    silenced = shared_out(lambda key: pasted_logits(evidence.inputs.without(key)), list(cues))
    without = {
        key: _place("check", SCALE, logits, photo, grid)
        for key, logits in zip(cues, silenced, strict=True)
    }
    return tuple(
        replace(region, cues=credited_cues(region, odds, without, cues))
        for region in fused.regions()
    )

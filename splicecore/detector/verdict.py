"""The overall answer: all cues fused into one map and one calibrated verdict."""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from scipy.special import expit

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.grids import pad_to, weighted_blur
from splicecore.base.scoremap import Region, Scale, ScoreMap
from splicecore.detector.evidence import Evidence, weigh
from splicecore.detector.finding import Finding
from splicecore.detector.inputs import CUE_CHANNELS
from splicecore.detector.snapping import snap_to_edges
from splicecore.imaging.orientation import upright_grid
from splicecore.imaging.photo import Photo, require_photo
from splicecore.runtime.bands import band_of
from splicecore.runtime.thresholds import limits

SCALES = {
    "check": Scale(low=0.0, high=1.0, threshold=0.5),
    # A cue alone is not calibrated, so its map never marks a region.
    "camera_trace": Scale(low=0.3, high=1.4, threshold=np.inf),
    "jpeg_history": Scale(low=-0.3, high=0.8, threshold=np.inf),
    "seams": Scale(low=0.1, high=0.9, threshold=np.inf),
}
_SMOOTHING = {"camera_trace": 1, "jpeg_history": 1, "seams": 0.4}
_ZOOM = 4
_SUREST = 7.0
_LEAST_PEAK = 3.0
_CLEAR_HISTORY = 0.4
_TELLING_SEAM = 1.0  # What it adds to the log odds.
_NEIGHBOURS = np.ones((3, 3), bool)


def check(photo: Photo) -> Finding:
    """Whether part of `photo` has another history than the rest, and where.

    Args:
        photo: From `load_photo` or `Photo.from_pixels`. The answer is kept with it.

    Returns:
        The verdict, its score, the marked regions, the combined map and each cue's own. A file
        that cannot carry evidence gets "cannot_assess" and a reason, and no map.

    Raises:
        TypeError: If `photo` is not a `Photo`.

    Example:
        >>> import splicecore
        >>> check(splicecore.load_photo("examples/tower.jpg")).verdict
        'inconsistent'
    """
    require_photo(photo)
    return photo.derived(_check)


def _check(photo: Photo) -> Finding:
    try:
        evidence = weigh(photo)
    except TooLittleEvidenceError as error:
        return Finding("cannot_assess", None, None, band_of(photo), str(error))
    return conclude(photo, evidence)


def conclude(photo: Photo, evidence: Evidence) -> Finding:
    """Apply the threshold for this kind of file to the evidence."""
    margins = evidence.strengths - limits()["check"].of(photo)
    score = float(margins.max())
    fused = _place("check", _outline(evidence, margins), photo, evidence, _ZOOM)
    weight = evidence.inputs.usable.astype(np.float32)
    cues = {
        name: _place(name, weighted_blur(values, weight, _SMOOTHING[name]), photo, evidence)
        for name, values in evidence.inputs.cues.items()
    }
    if score <= 0:
        return Finding("nothing_found", score, fused, band_of(photo), cues=cues)
    regions = _with_cues(fused, cues, photo, evidence)
    return Finding("inconsistent", score, fused, band_of(photo), regions=regions, cues=cues)


def _outline(evidence: Evidence, margins: FloatArray) -> FloatArray:
    """The map, `_ZOOM` times finer than the blocks, above 0.5 only in regions that pass the limit.

    Everything else keeps its order but is dimmed, the more the weaker the photo's evidence is.
    """
    rows, cols = (
        slice(part.start * evidence.block, part.stop * evidence.block)
        for part in evidence.inputs.blocks
    )
    # Weak evidence is lifted first, so that the clipping leaves its shape.
    lift = max(_LEAST_PEAK - float(evidence.strengths.max()), 0)
    logits = (evidence.logits + lift).clip(-_SUREST, _SUREST)
    belief = expit(snap_to_edges(logits, evidence.stored.rgb[rows, cols], _ZOOM) / 2)
    sure = _finer(margins > 0)
    marked = ndimage.binary_propagation(sure, _NEIGHBOURS, sure | (belief > 0.5))
    dimmed = belief * 0.5 * expit(min(margins.max(), 0) + 1)
    scores = np.where(marked, np.maximum(belief, 0.51), dimmed)
    # A burnt-out patch within a likely region belongs to it; elsewhere it is not assessed.
    known = _finer(evidence.inputs.usable) | marked | ((belief > 0.5) & (lift < _LEAST_PEAK))
    return np.where(known, scores, np.nan).astype(np.float32)


def _finer(blocks: BoolArray) -> BoolArray:
    return blocks.repeat(_ZOOM, axis=0).repeat(_ZOOM, axis=1)


def _place(
    name: str, grid: FloatArray, photo: Photo, evidence: Evidence, zoom: int = 1
) -> ScoreMap:
    """A grid over the blocks inside the frame, as a map of the whole upright photo."""
    step = evidence.block // zoom
    shape = evidence.stored.height, evidence.stored.width
    spans, framing = [], []
    for part, length in zip(evidence.inputs.blocks, shape, strict=True):
        total = -(-length // step)
        # Pixels left over beyond the last whole cell follow their neighbours, unless in a frame.
        stop = total if length - part.stop * evidence.block < 8 else part.stop * zoom
        spans.append(stop - part.start * zoom)
        framing.append((part.start * zoom, total - stop))
    whole = np.pad(pad_to(grid, tuple(spans)), framing, constant_values=np.nan)
    upright, overhang = upright_grid(whole, step, photo)
    return ScoreMap(name, upright, step, (photo.height, photo.width), SCALES[name], overhang)


def _with_cues(
    fused: ScoreMap, cues: dict[str, ScoreMap], photo: Photo, evidence: Evidence
) -> tuple[Region, ...]:
    """Each region with the cues it rests on, found by asking the network again without one."""
    everything = _place("check", evidence.logits, photo, evidence)
    without = {
        cue: _place("check", evidence.without(cue).logits, photo, evidence)
        for cue in CUE_CHANNELS
        if cue in cues
    }
    described = []
    for region in fused.regions():
        odds = _level(region, everything)
        names: tuple[str, ...] = ("camera_trace",)
        if history := cues.get("jpeg_history"):
            share = expit(_level(region, without["jpeg_history"])) / expit(odds)
            # Where either cue would do, the network hardly misses one, so its own map counts too.
            stands_out = _level(region, history) - np.nanmedian(history.grid) > _CLEAR_HISTORY
            if share < 0.5:
                names = ("jpeg_history", "camera_trace")[: 1 if share < 0.25 else 2]
            elif stands_out or share < 0.9:
                names += ("jpeg_history",)
        if "seams" in cues and odds - _level(region, without["seams"]) > _TELLING_SEAM:
            names += ("seams",)
        described.append(replace(region, cues=names))
    return tuple(described)


def _level(region: Region, result: ScoreMap) -> float:
    """A typical score of the region, whose box also holds some of its surroundings."""
    return float(np.quantile(np.nan_to_num(result.scores(region.box, result.step // 2)), 0.75))

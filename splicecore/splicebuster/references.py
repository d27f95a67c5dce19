"""Whether another photo can stand in for the camera of the photo under test."""

from typing import Literal

import numpy as np
from scipy.spatial.distance import cdist

from splicecore.base.errors import TooLittleEvidenceError
from splicecore.cells.grid import CELL
from splicecore.cells.usable import FEWEST_CELLS, SMALLEST_SIDE, survey
from splicecore.imaging.photo import Photo
from splicecore.messages import Message
from splicecore.runtime.thresholds import limits
from splicecore.splicebuster.trace_windows import has_trace, trace_windows
from splicecore.splicebuster.windows import FEWEST_AREAS, window_side

Mismatch = Literal["size", "coding", "trace"]

_QUALITY_SPREAD = 6  # Some cameras vary their JPEG quality a little from shot to shot.
_COMPARED_WINDOWS = 300


def require_reference(reference: Photo, photo: Photo, number: int = 0) -> None:
    """Raise `TooLittleEvidenceError`, naming any `number`, if there is too little to learn."""
    side = window_side(photo)
    smallest = max(SMALLEST_SIDE, 2 * side)
    if min(reference.width, reference.height) < smallest:
        size = {"width": reference.width, "height": reference.height, "side": smallest}
        raise TooLittleEvidenceError(Message("paper-reference-too-small", number=number, **size))
    fewest_cells = max(FEWEST_CELLS, FEWEST_AREAS * (side // CELL) ** 2)
    if reference.derived(survey).usable.sum() < fewest_cells:
        raise TooLittleEvidenceError(Message("paper-reference-blank", number=number))


def mismatch(reference: Photo, photo: Photo) -> Mismatch | None:
    """The first sign that `reference` is from another camera, or was saved in another way."""
    if sorted(reference.rgb.shape[:2]) != sorted(photo.rgb.shape[:2]):
        return "size"
    qualities = [each.jpeg.quality if each.jpeg else 100 for each in (reference, photo)]
    if reference.lossy != photo.lossy or np.ptp(qualities) > _QUALITY_SPREAD:
        return "coding"
    if trace_gap(reference, photo) > limits()["reference"].level:
        return "trace"
    return None


def trace_gap(reference: Photo, photo: Photo) -> float:
    """How far a typical window of `photo` is from the nearest of `reference`; NaN with no trace.

    The nearest one shows a like thing, so what is left is mostly the camera.
    """
    if not (has_trace(reference) and has_trace(photo)):
        return np.nan
    windows = trace_windows(photo)
    own, other = (
        each.sample(each.fill > 0, _COMPARED_WINDOWS)
        for each in (windows, trace_windows(reference, windows))
    )
    return float(np.median(cdist(own, other).min(axis=1)))

"""The camera trace cue: a learned description of how an area was captured and processed."""

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.scoremap import Scale
from splicecore.cells.blocks import BlockGrid, default_pool
from splicecore.checking.cue import Cue, Reading
from splicecore.checking.cues.camera_trace.differences import AXES, DIFFERENCES, differences
from splicecore.checking.cues.camera_trace.embedding import camera_trace
from splicecore.imaging.photo import Photo

_REACHES = {"small": 1, "large": 3}
"""How many blocks each of the trace's windows reaches to either side."""
_LEAST_GRAIN = 0.1


def measure(photo: Photo, grid: BlockGrid) -> Reading | None:
    if grid.usable.mean() < _LEAST_GRAIN:
        return None
    if grid.pool == default_pool(photo):
        trace = photo.derived(camera_trace)  # The box mode uses it too.
    else:
        trace = camera_trace(photo, grid.pool)
    channels: dict[str, FloatArray] = {}
    descriptors = {}
    for (window, reach), embedded in zip(_REACHES.items(), trace.embeddings, strict=True):
        planes, descriptors[window] = differences(embedded[grid.inside], grid, reach)
        channels |= {f"{window}_{name}": plane for name, plane in planes.items()}
    distance = (channels["small_distance"] + channels["large_distance"]) / 4
    return Reading(channels, distance, descriptors)


CUE = Cue(
    key="camera_trace",
    scale=Scale(low=0.3, high=1.4, threshold=np.inf),
    channels=tuple(f"{window}_{name}" for window in _REACHES for name in DIFFERENCES),
    measure=measure,
    descriptors=dict.fromkeys(_REACHES, AXES),
    needs_grain=True,
)

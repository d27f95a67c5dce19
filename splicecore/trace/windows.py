"""The camera trace in the form that the box mode takes."""

from splicecore.cooccurrence import CELL
from splicecore.orientation import upright_grid
from splicecore.photo import Photo
from splicecore.splicebuster.windows import Windows, require_evidence
from splicecore.trace.embedding import WINDOWS, camera_trace


def trace_windows(photo: Photo, like: Windows | None = None) -> Windows:
    """The trace of each block. For a reference photo, blocks have the size of those in `like`."""
    require_evidence(photo)
    trace = photo.derived(camera_trace)
    if like and like.step != trace.pool * CELL:
        trace = camera_trace(photo, like.step // CELL)
    step = trace.pool * CELL
    features, overhang = upright_grid(trace.embeddings.mean(axis=0), step, photo)
    fill, _ = upright_grid((trace.fill > 0).astype(features.dtype), step, photo)
    return Windows(features, fill, WINDOWS[-1] * step, step, overhang)

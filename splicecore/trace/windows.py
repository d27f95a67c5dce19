"""The camera trace in the form that the box mode takes."""

from splicecore.cooccurrence import CELL
from splicecore.errors import TooLittleEvidenceError
from splicecore.orientation import upright_grid
from splicecore.photo import Photo
from splicecore.splicebuster.windows import FEWEST_CELLS, Windows, require_evidence
from splicecore.survey import survey
from splicecore.trace.embedding import WINDOWS, camera_trace


def trace_windows(photo: Photo, like: Windows | None = None) -> Windows:
    """The trace of each block. For a reference photo, blocks have the size of those in `like`."""
    require_evidence(photo)
    if photo.derived(survey).grainy.sum() < FEWEST_CELLS:
        raise TooLittleEvidenceError(
            f"{'A reference photo' if like else 'This photo'} is oversaturated nearly everywhere, "
            "so it has no camera trace. Compare by noise pattern, or use another photo."
        )
    trace = photo.derived(camera_trace)
    if like and like.step != trace.pool * CELL:
        trace = camera_trace(photo, like.step // CELL)
    step = trace.pool * CELL
    features, overhang = upright_grid(trace.embeddings.mean(axis=0), step, photo)
    fill, _ = upright_grid((trace.fill > 0).astype(features.dtype), step, photo)
    return Windows(features, fill, WINDOWS[-1] * step, step, overhang)

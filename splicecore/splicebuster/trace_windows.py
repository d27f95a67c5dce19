"""The camera trace in the form that the box mode takes."""

from splicecore.base.errors import TooLittleEvidenceError
from splicecore.cells.blocks import default_pool
from splicecore.cells.grid import CELL
from splicecore.cells.usable import FEWEST_CELLS, require_evidence, survey
from splicecore.checking.cues.camera_trace.embedding import WINDOWS, camera_trace
from splicecore.imaging.orientation import upright_grid
from splicecore.imaging.photo import Photo
from splicecore.messages import Message
from splicecore.splicebuster.windows import Windows


def has_trace(photo: Photo) -> bool:
    return bool(photo.derived(survey).grainy.sum() >= FEWEST_CELLS)


def trace_windows(photo: Photo, like: Windows | None = None) -> Windows:
    """The trace of each block. For a reference photo, blocks have the size of those in `like`."""
    require_evidence(photo)
    if not has_trace(photo):
        raise TooLittleEvidenceError(
            Message("paper-reference-without-trace" if like else "paper-no-trace")
        )
    if like and like.step != default_pool(photo) * CELL:
        trace = camera_trace(photo, like.step // CELL)
    else:
        trace = photo.derived(camera_trace)
    step = trace.pool * CELL
    features, overhang = upright_grid(trace.embeddings.mean(axis=0), step, photo)
    fill, _ = upright_grid((trace.fill > 0).astype(features.dtype), step, photo)
    return Windows(features, fill, WINDOWS[-1] * step, step, overhang)

"""What the fusion network makes of a photo, before any threshold."""

from dataclasses import dataclass, replace

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.grids import blur
from splicecore.cells.grid import CELL
from splicecore.cells.saves import saves
from splicecore.cells.usable import require_evidence, survey
from splicecore.detector.cues.camera_trace.embedding import camera_trace
from splicecore.detector.fusion import pasted_logits
from splicecore.detector.inputs import CUE_CHANNELS, Inputs, gather
from splicecore.imaging.orientation import stored_photo
from splicecore.imaging.photo import Photo
from splicecore.runtime.weights import load_weights

SMALLEST_SIDE = 160
LOWEST_QUALITY = 50
LEAST_USABLE_SHARE = 0.1


@dataclass(frozen=True, eq=False)
class Evidence:
    """On the grid of blocks inside the frame of the photo as stored."""

    stored: Photo
    inputs: Inputs
    block: int
    """The side of a block in pixels."""
    logits: FloatArray

    @property
    def strengths(self) -> FloatArray:
        """Log odds averaged over a few blocks, so that one odd block is not a finding."""
        return blur(np.where(self.inputs.usable, self.logits, np.minimum(self.logits, 0)), 1.4)

    def without(self, cue: str) -> "Evidence":
        """What the network says with one of `CUE_CHANNELS` silenced."""
        channels = self.inputs.channels.copy()
        channels[..., CUE_CHANNELS[cue]] = 0
        cues = {name: values for name, values in self.inputs.cues.items() if name != cue}
        inputs = replace(self.inputs, channels=channels, cues=cues)
        return replace(self, inputs=inputs, logits=pasted_logits(load_weights("fusion"), inputs))


def weigh(photo: Photo) -> Evidence:
    """Raises `TooLittleEvidenceError`, with advice, if the file cannot carry evidence."""
    if min(photo.height, photo.width) < SMALLEST_SIDE:
        raise TooLittleEvidenceError(
            f"This picture is too small to assess ({photo.width}×{photo.height} pixels; each side "
            f"needs at least {SMALLEST_SIDE}). Look for a larger copy, ideally the original file."
        )
    compression = photo.derived(saves)
    if compression.quality and compression.quality < LOWEST_QUALITY:
        raise TooLittleEvidenceError(
            f"This copy is so heavily compressed (JPEG quality about {compression.quality}) that "
            "the camera's grain is gone. Look for a better copy, ideally the original file."
        )
    stored = stored_photo(photo)
    require_evidence(stored)
    share = stored.derived(survey).grainy.mean()
    if share < LEAST_USABLE_SHARE:
        raise TooLittleEvidenceError(
            f"Only {share:.0%} of this picture has camera grain to compare; the rest is "
            "black, burnt out, transparent, or of a flat or oversaturated colour. Look for the "
            "original photo."
        )
    trace = photo.derived(camera_trace)
    inputs = gather(stored, trace, load_weights("seams"))
    return Evidence(
        stored, inputs, trace.pool * CELL, pasted_logits(load_weights("fusion"), inputs)
    )

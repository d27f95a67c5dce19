"""What the fusion network makes of a photo, before any threshold."""

from dataclasses import dataclass

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.grids import blur
from splicecore.cells.saves import saves
from splicecore.cells.usable import require_evidence, survey
from splicecore.checking.fusion import pasted_logits
from splicecore.checking.inputs import Inputs, fusion_inputs
from splicecore.imaging.orientation import stored_photo
from splicecore.imaging.photo import Photo
from splicecore.messages import Message, percent

SMALLEST_SIDE = 160
LOWEST_QUALITY = 20
LEAST_USABLE_SHARE = 0.1


@dataclass(frozen=True, eq=False)
class Weighing:
    """On the grid of blocks inside the frame of the photo as stored."""

    inputs: Inputs
    logits: FloatArray

    @property
    def strengths(self) -> FloatArray:
        """Log odds averaged over a few blocks, so that one odd block is not a finding."""
        reach = float(np.clip(np.sqrt(self.logits.size) / 50, 0.8, 1.4))  # Less in a small photo.
        known = np.where(self.inputs.grid.shown, self.logits, np.minimum(self.logits, 0))
        return blur(known, reach)

    def without(self, cue: str) -> "Weighing":
        """What the network says with the cue of this key silenced."""
        inputs = self.inputs.without(cue)
        return Weighing(inputs, pasted_logits(inputs))


def weigh(photo: Photo) -> Weighing:
    inputs = assessable_inputs(photo)
    return Weighing(inputs, pasted_logits(inputs))


def assessable_inputs(photo: Photo) -> Inputs:
    """Raises `TooLittleEvidenceError`, with advice, if no cue can work on this copy."""
    _require_size(photo)
    _require_quality(photo.jpeg.quality if photo.jpeg else None)
    stored = stored_photo(photo)  # Held here, so that it is turned only once.
    _require_detail(stored)
    inputs = fusion_inputs(photo)
    _require_quality(photo.derived(saves).quality)  # Earlier saves are found beside the other cues.
    return inputs


def _require_size(photo: Photo) -> None:
    if min(photo.height, photo.width) < SMALLEST_SIDE:
        raise TooLittleEvidenceError(
            Message("check-too-small", width=photo.width, height=photo.height, needed=SMALLEST_SIDE)
        )


def _require_quality(quality: int | None) -> None:
    if quality and quality < LOWEST_QUALITY:
        raise TooLittleEvidenceError(Message("check-too-compressed", quality=quality))


def _require_detail(photo: Photo) -> None:
    require_evidence(photo)
    share = photo.derived(survey).usable.mean()
    if share < LEAST_USABLE_SHARE:
        raise TooLittleEvidenceError(Message("check-mostly-blank", share=percent(share)))

"""What the fusion network makes of a photo, before any threshold."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.grids import blur
from splicecore.base.threads import shared_out
from splicecore.cells.blocks import BlockGrid
from splicecore.cells.buried_jpeg import buried_quality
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

_MISREAD = 5  # By how much the quality of a buried save can be off.
_ADDED, _DOUBT = (2, 5, 7, 8), (0, 3, 3, 4)
"""The log odds that the scene's look adds to what the other cues see, and the doubt in them.

It adds the most where they speak firmly against an edit, as round a vivid thing.
"""


@dataclass(frozen=True, eq=False)
class Weighing:
    """On the grid of blocks inside the frame of the photo as stored."""

    inputs: Inputs
    logits: FloatArray
    doubt: FloatArray | float = 0.0
    """The log odds to distrust in each block, because they rest on the look of the scene."""

    @classmethod
    def of(cls, inputs: Inputs) -> "Weighing":
        by_looks = [cue.key for cue in inputs.order.cues if cue.sees_only_scene]
        traces_alone = reduce(Inputs.without, by_looks, inputs)
        logits, by_traces = shared_out(pasted_logits, [inputs, traces_alone])
        added = _smoothed(logits, inputs.grid) - _smoothed(by_traces, inputs.grid)
        return cls(inputs, logits, np.interp(added, _ADDED, _DOUBT).astype(np.float32))

    @property
    def smoothed(self) -> FloatArray:
        return _smoothed(self.logits, self.inputs.grid)

    @property
    def strengths(self) -> FloatArray:
        """What the limit is applied to."""
        return self.smoothed - self.doubt + sum(self.inputs.overall.values())

    def without(self, cue: str) -> "Weighing":
        """What the network says with the cue of this key silenced."""
        return Weighing.of(self.inputs.without(cue))


def weigh(photo: Photo) -> Weighing:
    return Weighing.of(assessable_inputs(photo))


def _smoothed(logits: FloatArray, grid: BlockGrid) -> FloatArray:
    """Log odds averaged over a few blocks, so that one odd block is not a finding."""
    reach = float(np.clip(np.sqrt(logits.size) / 50, 0.8, 1.4))  # Less in a small photo.
    return blur(np.where(grid.shown, logits, np.minimum(logits, 0)), reach)


def assessable_inputs(photo: Photo) -> Inputs:
    """Raises `TooLittleEvidenceError`, with advice, if no cue can work on this copy."""
    _require_size(photo)
    _require_quality(photo.jpeg.quality if photo.jpeg else None)
    stored = stored_photo(photo)  # Held here, so that it is turned only once.
    _require_detail(stored)
    if (buried := photo.derived(buried_quality)) and buried < LOWEST_QUALITY - _MISREAD:
        _require_quality(buried)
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

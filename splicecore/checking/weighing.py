"""What the fusion network makes of a photo, before any threshold."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial, reduce

import numpy as np
from scipy import ndimage

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.grids import blur
from splicecore.base.threads import both, shared_out
from splicecore.cells.blocks import BlockGrid
from splicecore.cells.buried_jpeg import buried_quality
from splicecore.cells.saves import saves
from splicecore.cells.usable import require_evidence, survey
from splicecore.checking.fusion import pasted_logits
from splicecore.checking.inputs import Inputs, fusion_inputs
from splicecore.checking.montage import montage_odds, montage_odds_again
from splicecore.imaging.orientation import stored_photo
from splicecore.imaging.photo import Photo
from splicecore.messages import Message, percent

SMALLEST_SIDE = 160
LOWEST_QUALITY = 20
LEAST_USABLE_SHARE = 0.1

_MISREAD = 5  # By how much the quality of a buried save can be off.
_ADDED, _DOUBT = (2, 5, 7, 8), (0, 3, 3, 4)
"""The log odds that the scene's look adds to what the other cues see, and the doubt in them.

It adds the most where they speak firmly against an edit, as round a vivid thing. The doubt is
doubled where a colour is so vivid that it has lost its grain, since no trace can second it there.
"""
_SUSPECT, _CLEAR = -1.0, 3.0
"""Strengths. Between them, a second look often changes the answer; outside, hardly ever."""


@dataclass(frozen=True, eq=False)
class Weighing:
    """On the grid of blocks inside the frame of the photo as stored."""

    inputs: Inputs
    logits: FloatArray
    doubt: FloatArray | float = 0.0
    """The log odds to distrust in each block, because they rest on the look of the scene."""
    montage: float = 0.0
    """The log odds that the look of the whole adds to every block."""

    @classmethod
    def of(cls, inputs: Inputs, montage: float) -> "Weighing":
        traces_alone = reduce(Inputs.without, inputs.order.by_looks, inputs)
        logits, by_traces = shared_out(pasted_logits, [inputs, traces_alone])
        grid = inputs.grid
        added = _smoothed(logits, grid) - _smoothed(by_traces, grid)
        grainless = _smoothed(1 - grid.fill, grid)
        doubt = np.interp(added, _ADDED, _DOUBT) * (1 + grainless)
        return cls(inputs, logits, doubt.astype(np.float32), montage)

    @property
    def smoothed(self) -> FloatArray:
        return _smoothed(self.logits, self.inputs.grid)

    @property
    def strengths(self) -> FloatArray:
        """What the limit is applied to."""
        return self.smoothed - self.doubt + self.montage

    @property
    def is_close_call(self) -> bool:
        """Whether some area is suspect, and nowhere clear."""
        strengths = self.strengths
        settled = ndimage.binary_propagation(strengths > _CLEAR, mask=strengths > _SUSPECT)
        return bool((strengths[~settled] > _SUSPECT).any())

    def without(self, cue: str) -> "Weighing":
        """What the network says with the cue of this key silenced."""
        montage = 0.0 if cue in self.inputs.order.by_looks else self.montage
        return Weighing.of(self.inputs.without(cue), montage)


def weigh(photo: Photo) -> Weighing:
    with assessable(photo):
        inputs, montage = both(partial(fusion_inputs, photo), partial(montage_odds, photo))
    if not (first := Weighing.of(inputs, montage)).is_close_call:
        return first
    again = both(partial(inputs.measured_again, photo), partial(montage_odds_again, photo))
    return Weighing.of(*again)


def _smoothed(logits: FloatArray, grid: BlockGrid) -> FloatArray:
    """Log odds averaged over a few blocks, so that one odd block is not a finding."""
    reach = float(np.clip(np.sqrt(logits.size) / 50, 0.8, 1.4))  # Less in a small photo.
    return blur(np.where(grid.shown, logits, np.minimum(logits, 0)), reach)


@contextmanager
def assessable(photo: Photo) -> Iterator[None]:
    """To measure the cues in. Raises `TooLittleEvidenceError` if none can work on this copy."""
    _require_size(photo)
    _require_quality(photo.jpeg.quality if photo.jpeg else None)
    stored = stored_photo(photo)  # Held here, so that it is turned only once.
    _require_detail(stored)
    if (buried := photo.derived(buried_quality)) and buried < LOWEST_QUALITY - _MISREAD:
        _require_quality(buried)
    yield
    _require_quality(photo.derived(saves).quality)  # Earlier saves are found beside the other cues.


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

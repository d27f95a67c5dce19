"""A map of the paper's, whose default threshold follows from what `check` found."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from splicecore.base.scoremap import Region, Scale, ScoreMap
from splicecore.splicebuster.statement import Statement


class StatedScale(Scale):
    """0 is a typical window, and 1 is as high as untouched photos seldom reach.

    The threshold takes a run of `check`, so it is worked out on first use. Until then `state`
    keeps the photo alive.
    """

    def __init__(self, state: Statement | Callable[[], Statement]) -> None:
        vars(self).update(low=0.0, high=1.0)
        self._state = state

    @property
    def statement(self) -> Statement:
        state = self._state
        if not isinstance(state, Statement):
            state = self._state = state()
        return state

    @property
    def threshold(self) -> float:
        return self.statement.threshold

    def __reduce__(self) -> tuple[Any, ...]:
        return StatedScale, (self.statement,)

    def __repr__(self) -> str:
        return f"StatedScale(low={self.low}, high={self.high})"


@dataclass(frozen=True, eq=False)
class PaperMap(ScoreMap):
    """The scores are the paper's own. `statement` says what is marked by default, and why."""

    scale: StatedScale

    @property
    def statement(self) -> Statement:
        return self.scale.statement

    def regions(self, threshold: float | None = None) -> list[Region]:
        """The connected parts of `mask(threshold)`. In a box round a clone they are cloned too."""
        regions = super().regions(threshold)
        if threshold is None and self.statement.answer == "cloned":
            source = self.statement.regions[0].source
            return [replace(region, kind="cloned", source=source) for region in regions]
        return regions

"""What `compare` answers."""

from dataclasses import dataclass
from typing import Literal

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.matching.alignment import Alignment

DifferenceVerdict = Literal["changed", "unchanged", "unrelated"]


@dataclass(frozen=True, eq=False)
class Difference:
    verdict: DifferenceVerdict
    map: ScoreMap | None = None
    """In the first photo's pixels; NaN where the other does not show it. None if unrelated."""
    regions: tuple[Region, ...] = ()
    alignment: Alignment | None = None
    """How the other copy lies on the first. A second shot has a rough one."""
    second_shot: bool = False
    """Whether the two look like different shots of one scene. They then count as unrelated."""
    pictures: tuple[Box, Box] | None = None
    """Each copy without the borders or page that only it has, in its own pixels."""
    shared: tuple[float, float] = (0, 0)
    """The part of each of `pictures` that the other one shows too, from 0 to 1."""
    shared_frame: bool = False
    """Whether the two are different photos in one page or under one banner, and so unrelated."""

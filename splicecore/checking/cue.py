"""What a cue is. `cues/__init__.py` lists those that the check fuses.

To add one, write a module in `cues/` that defines `CUE`, name it in that list, and word its four
messages in messages/*/check.ftl. Its channels, silencing, maps, credit for regions and rows in the
benchmark all follow. `check` refuses the old fusion weights until they are trained again. The
training edits must show what the cue detects, and the untouched pictures what could fool it. Keep
it only if the accuracy benchmark improves.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np
from scipy.special import expit

from splicecore.base.arrays import FloatArray
from splicecore.base.scoremap import Scale
from splicecore.cells.blocks import BlockGrid
from splicecore.imaging.photo import Photo


@dataclass(frozen=True, eq=False)
class Reading:
    """What a cue measured, in arrays over the blocks of a `BlockGrid`."""

    channels: Mapping[str, FloatArray]
    """(rows, cols) for each of `Cue.channels`. All zeros stand for a silent cue."""
    display: FloatArray
    """(rows, cols): the cue's own map, on `Cue.scale`. Higher is more suspect."""
    descriptors: Mapping[str, FloatArray] = field(default_factory=dict)
    """(rows, cols, length) for each of `Cue.descriptors`."""


@dataclass(frozen=True, eq=False)
class Cue:
    key: str
    """Its name in `Finding.cues`, in `Region.cues` and in the command's output.

    The messages check-cue-KEY-title, -meaning, -low and -high word it and its map's scale.
    """
    scale: Scale
    """A cue alone is not calibrated, so the threshold is infinite: its map marks no region."""
    channels: tuple[str, ...]
    """What the fusion network sees of it. Each is the same under flips and quarter turns."""
    measure: Callable[[Photo, BlockGrid], Reading | None]
    """None where it does not apply. The photo is upright, and the grid lies on `grid.stored`."""
    measure_again: Callable[[Photo, BlockGrid, Mapping[str, FloatArray]], Reading] | None = None
    """For a close call: a surer and slower reading, given the channels of the first."""
    descriptors: Mapping[str, int] = field(default_factory=dict)
    """Vectors, with their lengths, by which the network compares a block with a proposed region."""
    needs_grain: bool = False
    """Whether its map leaves out colours so vivid that a channel clips."""
    sees_only_scene: bool = False
    """Whether it goes by how things look. Real things look odd too, so alone it needs more."""
    smoothing: float = 1.0
    """Of its map, in blocks."""


def odds_channels(**maps: FloatArray) -> dict[str, FloatArray]:
    """NAME_odds and NAME_chance for each map of log odds, both near 0 where it sees nothing."""
    odds = {f"{name}_odds": np.clip(values / 3 + 1, -2, 4) for name, values in maps.items()}
    return odds | {f"{name}_chance": 3 * expit(values) for name, values in maps.items()}


def log_odds(channels: Mapping[str, FloatArray], name: str) -> FloatArray:
    """The map that `odds_channels` was given under this name, as far as ±9."""
    return 3 * (channels[f"{name}_odds"] - 1)

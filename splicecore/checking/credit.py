"""The one rule that says which cues a region rests on."""

from collections.abc import Mapping

import numpy as np

from splicecore.base.scoremap import Region, ScoreMap

_TELLING_LOSS = 1.0  # In log odds.
_STANDING_OUT = 0.36  # Of the cue's colour scale.


def credited_cues(
    region: Region, odds: ScoreMap, without: Mapping[str, ScoreMap], maps: Mapping[str, ScoreMap]
) -> tuple[str, ...]:
    """The keys of the cues that `region` rests on, strongest first, and at least one if any apply.

    A cue counts if the region's log odds fall once it is silenced. Where either of two cues would
    do, the network hardly misses one, so a cue also counts if the region stands out on its own map.
    """
    losses = {key: _level(region, odds) - _level(region, without[key]) for key in maps}
    ranked = sorted(losses, key=losses.__getitem__, reverse=True)
    telling = [
        key for key in ranked if losses[key] > _TELLING_LOSS or _stands_out(region, maps[key])
    ]
    return tuple(telling or ranked[:1])


def _stands_out(region: Region, own: ScoreMap) -> bool:
    rise = _level(region, own) - float(np.nanmedian(own.grid))
    return rise > _STANDING_OUT * (own.scale.high - own.scale.low)


def _level(region: Region, result: ScoreMap) -> float:
    """A typical score of the region, whose box also holds some of its surroundings."""
    return float(np.quantile(np.nan_to_num(result.scores(region.box, result.step // 2)), 0.75))

"""The cues that the check fuses. Channels, silencing and maps all follow from this list."""

from importlib import import_module

from splicecore.base.scoremap import Region
from splicecore.checking.cue import Cue

# Each is a module of this folder that defines `CUE`. Their order is that of the fusion's channels.
_MODULES = ("camera_trace", "jpeg_history", "scene")

CUES: tuple[Cue, ...] = tuple(import_module(f"{__name__}.{name}").CUE for name in _MODULES)


def cues_behind(region: Region) -> tuple[str, ...]:
    """The keys of the `CUES` that mark a region, strongest first. A twin may have none."""
    return tuple(key for key in region.cues if any(key == cue.key for cue in CUES))

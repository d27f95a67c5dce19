"""The cues that the check fuses. Channels, silencing, titles and maps all follow from this list."""

from importlib import import_module

from splicecore.checking.cue import Cue

# Each is a module of this folder that defines `CUE`. Their order is that of the fusion's channels.
_MODULES = ("camera_trace", "jpeg_history", "seams", "scene")

CUES: tuple[Cue, ...] = tuple(import_module(f"{__name__}.{name}").CUE for name in _MODULES)

"""The detectors that every picture goes through."""

from importlib import import_module

from splicecore.detectors.contract import Detector

# Each is a folder here that defines `DETECTOR`. The surer its evidence, the earlier it stands.
_FOLDERS = (
    "declared",
    "marked",
    "generated",
    "cloned",
    "pasted",
    "changed",
    "joined",
    "redacted",
)

DETECTORS: list[Detector] = [import_module(f"{__package__}.{name}").DETECTOR for name in _FOLDERS]

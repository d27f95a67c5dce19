"""Shows whether a picture has signs of editing or of AI, and where.

The names below load on first use, so that `splicecheck --help` need not wait for the compiler.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from splicecore.base import telemetry  # noqa: F401 - importing it turns ONNX Runtime's off
from splicecore.base.errors import (
    PhotoError,
    PhotoTooLargeError,
    TooLittleEvidenceError,
    UnreadablePhotoError,
)

if TYPE_CHECKING:
    from splicecore.base.geometry import Box
    from splicecore.base.scoremap import Region, Scale, ScoreMap
    from splicecore.cases.case import Case
    from splicecore.cases.examining import examine
    from splicecore.checking.finding import Finding, Verdict
    from splicecore.checking.picture import check
    from splicecore.copies.comparing import compare
    from splicecore.copies.difference import Difference
    from splicecore.detectors.contract import Evidence
    from splicecore.gkswf import Call, classify
    from splicecore.imaging.loading import load_photo
    from splicecore.imaging.photo import Photo
    from splicecore.sources.opening import open_source
    from splicecore.sources.source import Part, Source
    from splicecore.splicebuster.modes import localize
    from splicecore.splicebuster.paper_map import PaperMap
    from splicecore.splicebuster.windows import PAPER, Settings

__version__ = "0.7.0"
__all__ = [
    "PAPER",
    "Box",
    "Call",
    "Case",
    "Difference",
    "Evidence",
    "Finding",
    "PaperMap",
    "Part",
    "Photo",
    "PhotoError",
    "PhotoTooLargeError",
    "Region",
    "Scale",
    "ScoreMap",
    "Settings",
    "Source",
    "TooLittleEvidenceError",
    "UnreadablePhotoError",
    "Verdict",
    "check",
    "classify",
    "compare",
    "examine",
    "load_photo",
    "localize",
    "open_source",
]

_MODULES = {
    "Box": "base.geometry",
    "Call": "gkswf",
    "Case": "cases.case",
    "Difference": "copies.difference",
    "Evidence": "detectors.contract",
    "Finding": "checking.finding",
    "PAPER": "splicebuster.windows",
    "PaperMap": "splicebuster.paper_map",
    "Part": "sources.source",
    "Photo": "imaging.photo",
    "Region": "base.scoremap",
    "Scale": "base.scoremap",
    "ScoreMap": "base.scoremap",
    "Settings": "splicebuster.windows",
    "Source": "sources.source",
    "Verdict": "checking.finding",
    "check": "checking.picture",
    "classify": "gkswf",
    "compare": "copies.comparing",
    "examine": "cases.examining",
    "load_photo": "imaging.loading",
    "localize": "splicebuster.modes",
    "open_source": "sources.opening",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

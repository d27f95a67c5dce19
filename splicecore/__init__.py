"""Shows whether part of a photo was pasted in from another, and where.

The names below load on first use, so that `splicecheck --help` need not wait for the compiler.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from splicecore.errors import (
    PhotoError,
    PhotoTooLargeError,
    TooLittleEvidenceError,
    UnreadablePhotoError,
)

if TYPE_CHECKING:
    from splicecore.checking import check
    from splicecore.gkswf import classify
    from splicecore.loading import load_photo
    from splicecore.localizing import localize
    from splicecore.photo import Photo
    from splicecore.splicebuster.windows import PAPER, Settings

__version__ = "0.2.0"
__all__ = [
    "PAPER",
    "Photo",
    "PhotoError",
    "PhotoTooLargeError",
    "Settings",
    "TooLittleEvidenceError",
    "UnreadablePhotoError",
    "check",
    "classify",
    "load_photo",
    "localize",
]

_MODULES = {
    "PAPER": "splicebuster.windows",
    "Photo": "photo",
    "Settings": "splicebuster.windows",
    "check": "checking",
    "classify": "gkswf",
    "load_photo": "loading",
    "localize": "localizing",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

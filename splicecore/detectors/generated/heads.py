"""What the networks' readings of a picture say: whether it is a photo, and whether AI's."""

import io
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray, IntArray
from splicecore.base.paths import MODELS
from splicecore.detectors.generated.tiles import trace
from splicecore.messages import say
from splicecore.runtime.descriptions import describe, middle, unit
from splicecore.runtime.manifest import ModelMismatchError, read_manifest, verified_bytes

FILE = "generated.npz"
FORMAT_VERSION = 2

Medium = Literal["photo", "drawing", "poster", "rendering", "text"]
MEDIA: tuple[Medium, ...] = get_args(Medium)
_DOUBT = 0.01
"""By how much a sentence on another medium must fit better than every one on a photo."""
_TRACE_WEIGHT = 1.2
_SHORT_SIDES, _FOR_SMALLNESS = (256, 400, 720), (2.0, 0.5, 0)
"""So much more is asked of a small photo. Shrinking takes away the grain that speaks for it."""


@dataclass(frozen=True, eq=False)
class Look:
    """What the two networks make of a picture."""

    described: FloatArray
    trace: float
    short_side: int

    @classmethod
    def of(cls, rgb: ByteArray, folder: Path = MODELS) -> "Look":
        return cls(describe(middle(rgb), folder), trace(rgb, folder), min(rgb.shape[:2]))


@dataclass(frozen=True, eq=False)
class Heads:
    """Linear readings of a `Look`."""

    whole: FloatArray
    """Weights of the texture and meaning."""
    wording: FloatArray
    """From sentences on photos to sentences on generated pictures."""
    limit: float
    """Few real photos get more from these and the trace together."""
    sentences: FloatArray
    """The meanings of sentences such as "a cartoon"."""
    media: IntArray
    """For each of them, the place in `MEDIA` of what it describes."""

    def score(self, look: Look) -> float:
        """Above 0 is a sign of AI. Real photos scatter by about 1.4."""
        total = np.vdot(self.whole, look.described) + self.wording @ unit(look.described[1])
        margin = np.interp(look.short_side, _SHORT_SIDES, _FOR_SMALLNESS)
        return float(total + _TRACE_WEIGHT * look.trace - margin - self.limit)

    def medium(self, look: Look) -> Medium:
        fits = self.sentences @ unit(look.described[1]) + _DOUBT * (self.media == 0)
        return MEDIA[int(self.media[fits.argmax()])]


def load_heads(folder: Path = MODELS) -> Heads:
    entry = read_manifest(folder).get(FILE)
    return _listed_heads(folder / FILE, entry.sha256 if entry else "")


@lru_cache(maxsize=2)
def _listed_heads(path: Path, sha256: str) -> Heads:
    stored = dict(np.load(io.BytesIO(verified_bytes(path, sha256))))
    if stored.pop("format_version") != FORMAT_VERSION:
        raise ModelMismatchError(say("install-other-release", file=FILE))
    return Heads(**stored)

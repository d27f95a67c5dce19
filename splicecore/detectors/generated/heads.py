"""What the network's description of a picture says: whether it is a photo, and whether AI's."""

import io
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from splicecore.base.arrays import FloatArray, IntArray
from splicecore.base.paths import MODELS
from splicecore.messages import say
from splicecore.runtime.manifest import ModelMismatchError, read_manifest, verified_bytes

FILE = "generated.npz"
FORMAT_VERSION = 1

Medium = Literal["photo", "drawing", "poster", "rendering", "text"]
MEDIA: tuple[Medium, ...] = get_args(Medium)
_DOUBT = 0.01
"""By how much a sentence on another medium must fit better than every one on a photo."""


@dataclass(frozen=True, eq=False)
class Heads:
    """Linear readings of what `views.describe` gives for `views.views`."""

    whole: FloatArray
    """Weights of the first view's texture and meaning."""
    detail: FloatArray
    """Weights of the details' mean meaning."""
    wording: FloatArray
    """From sentences on photos to sentences on generated pictures."""
    limit: float
    """Few real photos get more from the three together."""
    sentences: FloatArray
    """The meanings of sentences such as "a cartoon"."""
    media: IntArray
    """For each of them, the place in `MEDIA` of what it describes."""

    def score(self, described: FloatArray) -> float:
        """Above 0 is a sign of AI. Real photos scatter by about 1."""
        whole, details = described[0], described[1:, 1].mean(axis=0)
        total = np.vdot(self.whole, whole) + self.detail @ details + self.wording @ unit(whole[1])
        return float(total - self.limit)

    def medium(self, described: FloatArray) -> Medium:
        fits = self.sentences @ unit(described[0, 1]) + _DOUBT * (self.media == 0)
        return MEDIA[int(self.media[fits.argmax()])]


def unit(vectors: FloatArray) -> FloatArray:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def load_heads(folder: Path = MODELS) -> Heads:
    entry = read_manifest(folder).get(FILE)
    return _listed_heads(folder / FILE, entry.sha256 if entry else "")


@lru_cache(maxsize=2)
def _listed_heads(path: Path, sha256: str) -> Heads:
    stored = dict(np.load(io.BytesIO(verified_bytes(path, sha256))))
    if stored.pop("format_version") != FORMAT_VERSION:
        raise ModelMismatchError(say("install-other-release", file=FILE))
    return Heads(**stored)

"""Fits each method's threshold on untouched photos of cameras that no network was trained on."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import QuantileRegressor
from tqdm import trange

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box, bounding_box
from splicecore.detector.evidence import weigh
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.runtime import thresholds
from splicecore.runtime.bands import BANDS, band_of
from splicecore.runtime.thresholds import Limit, doublings
from splicecore.splicebuster.modes import raw_blind_map, raw_box_map
from splicecore.synthesis.composites import blob_mask
from training.forgeries import random_picture
from training.processing import Rng, Scenes, other_coding

SHAPES = (
    (256, 384),
    (256, 384),
    (384, 512),
    (480, 640),
    (600, 800),
    (768, 1024),
    (1120, 1536),
    (1280, 1920),
)
PICTURES = 720
FALSE_ALARMS = {"check": 0.02, "gu": 0.04, "gg": 0.05, "box": 0.03, "box_trace": 0.04}
"""Aimed under the promised 5% and 10%, since other photos will differ from these."""


class Peak(NamedTuple):
    method: str
    band: str
    doublings: float
    height: float


def random_box(photo: Photo, rng: Rng) -> Box:
    """A box as large as one that a user would draw round a splice."""
    return bounding_box(blob_mask((photo.height, photo.width), rng.uniform(0.03, 0.22), rng))


def _untouched(paths: list[Path], rng: Rng) -> Iterator[tuple[Photo, Iterable[str]]]:
    """Pictures, each with the methods that it calibrates.

    News photos often show a sharp subject before a soft background, which these photos seldom do.
    For the verdict, half of the pictures therefore hold decoys.
    """
    for path in paths:
        yield load_photo(path), FALSE_ALARMS
    scenes = Scenes(paths, rng)
    for index in trange(PICTURES, desc="thresholds"):
        for decoy in False, True:
            shape = SHAPES[index % len(SHAPES)]
            photo, _ = random_picture(scenes, shape, rng, spliced=False, decoy=decoy)
            if rng.random() < 0.08:
                photo = other_coding(photo.rgb, index)
            yield photo, ["check"] if decoy else FALSE_ALARMS


def _peak(photo: Photo, method: str, rng: Rng) -> float:
    if method == "check":
        return float(weigh(photo).strengths.max())
    if method in ("gu", "gg"):
        return float(np.nanmax(raw_blind_map(photo, method)[0]))
    return float(np.nanmax(raw_box_map(photo, method, random_box(photo, rng))[0]))


def measure_peaks(paths: list[Path], seed: int) -> list[Peak]:
    """The strongest evidence that each method finds in untouched pictures made from `paths`."""
    rng = np.random.default_rng(seed)
    peaks = []
    for photo, methods in _untouched(paths, rng):
        for method in methods:
            with suppress(PhotoError):
                peaks.append(
                    Peak(method, band_of(photo), doublings(photo), _peak(photo, method, rng))
                )
    return peaks


def _fit(peaks: list[Peak], false_alarms: float) -> Limit:
    """A quantile regression on size and band, with each band pulled towards the common level."""
    _, bands, sizes, heights = zip(*peaks, strict=True)
    terms = np.column_stack([sizes, *(np.array(bands) == band for band in BANDS)])
    fit = QuantileRegressor(quantile=1 - false_alarms, alpha=0.5 / len(peaks)).fit(terms, heights)
    levels = (fit.intercept_ + fit.coef_[1:]).round(3).tolist()
    return Limit(dict(zip(BANDS, levels, strict=True)), round(float(fit.coef_[0]), 3))


def fit_limits(peaks: list[Peak]) -> dict[str, Limit]:
    return {
        method: _fit([peak for peak in peaks if peak.method == method], share)
        for method, share in FALSE_ALARMS.items()
    }


def save_limits(limits: dict[str, Limit]) -> None:
    stored = {
        "format_version": thresholds.FORMAT_VERSION,
        "limits": {method: asdict(limit) for method, limit in limits.items()},
    }
    thresholds.PATH.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")

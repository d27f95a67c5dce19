"""Fits each method's limit on real untouched photos of scenes that no network was trained on."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.linear_model import QuantileRegressor

from splicecore.base.errors import PhotoError
from splicecore.batch.outputs import write_whole
from splicecore.detector.evidence import weigh
from splicecore.imaging.photo import Photo
from splicecore.runtime import thresholds
from splicecore.runtime.bands import BANDS, band_of
from splicecore.runtime.thresholds import Limit, doublings
from splicecore.splicebuster.modes import raw_blind_map, raw_box_map
from splicecore.synthesis.composites import random_box
from training.edits.chance import Rng
from training.edits.circulation import SMALLEST_SIDE, export, pass_on
from training.edits.looks import filtered
from training.edits.pictures import as_found
from training.library.listing import Entry, UnsuitablePhotosError
from training.library.shelf import Shelf
from training.workspace import Arrays, Run

_BAND_PULL = 4.0
"""In pictures. A band's limit leaves the common one only as far as more than these ask for it."""


def perform(run: Run, folder: Path) -> None:
    shelf, wanted = run.shelf("calibrate"), run.recipe.thresholds
    entries = sorted(shelf.entries, key=lambda entry: (not entry.device, entry.blob))[
        : wanted.photos
    ]
    methods = list(wanted.false_alarms)
    measure = partial(_peaks, shelf, entries, methods, run.recipe.seed)
    run.make_files(folder / "peaks", len(entries), measure)
    files = [dict(np.load(folder / "peaks" / f"{n}.npz")) for n in range(len(entries))]
    peaks = {name: np.concatenate([file[name] for file in files]) for name in files[0]}
    limits = {
        name: asdict(fit_limit(peaks, name, aim)) for name, aim in wanted.false_alarms.items()
    }
    stored = {"format_version": thresholds.FORMAT_VERSION, "limits": limits}
    write_whole(run.models / thresholds.PATH.name, (json.dumps(stored, indent=1) + "\n").encode())
    run.list_model(thresholds.PATH.name, {}, "thresholds")


def fit_limit(peaks: Arrays, method: str, false_alarms: float) -> Limit:
    """A quantile regression on size and band, with each band pulled towards the common level."""
    known = np.isfinite(peaks[method])
    if not known.any():
        raise UnsuitablePhotosError(f"No photo for calibration can be assessed by {method}.")
    terms = np.column_stack([peaks["doublings"], *(peaks["band"] == band for band in BANDS)])
    regression = QuantileRegressor(quantile=1 - false_alarms, alpha=_BAND_PULL / known.sum())
    fit = regression.fit(terms[known], peaks[method][known])
    levels = (fit.intercept_ + fit.coef_[1:]).round(3).tolist()
    return Limit(dict(zip(BANDS, levels, strict=True)), round(float(fit.coef_[0]), 3))


def _peaks(
    shelf: Shelf, entries: list[Entry], methods: list[str], seed: int, number: int
) -> Arrays:
    rng = np.random.default_rng([seed, number])
    photos = list(_copies(shelf, entries[number], rng))
    # The paper's modes are held to a looser rate, which half of the photos settle as well.
    tried = methods if number % 2 == 0 else ["check"]
    return {
        "band": [band_of(photo) for photo in photos],
        "doublings": [doublings(photo) for photo in photos],
        **{method: [np.nan] * len(photos) for method in methods},
        **{method: [_peak(photo, method, rng) for photo in photos] for method in tried},
    }


def _copies(shelf: Shelf, entry: Entry, rng: Rng) -> Iterator[Photo]:
    """The file itself, and a copy that has gone round."""
    photo = shelf.photo(entry)
    yield photo
    if min(photo.height, photo.width) < SMALLEST_SIDE:
        return
    republished = rng.random() < 0.5
    if republished:
        photo = export(filtered(as_found(photo.rgb, rng), rng), rng)
    if not republished or rng.random() < 0.4:
        photo, _ = pass_on(photo, np.zeros(photo.rgb.shape[:2], np.uint8), rng)
    yield photo


def _peak(photo: Photo, method: str, rng: Rng) -> float:
    with suppress(PhotoError):
        if method == "check":
            return float(weigh(photo).strengths.max())
        if method in ("gu", "gg"):
            return float(np.nanmax(raw_blind_map(photo, method)[0]))
        return float(np.nanmax(raw_box_map(photo, method, random_box(photo, rng))[0]))
    return np.nan

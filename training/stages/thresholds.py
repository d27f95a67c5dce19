"""Fits each method's limit on real untouched photos of scenes that no network was trained on."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.linear_model import QuantileRegressor

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.batch.outputs import write_whole
from splicecore.checking.picture import check
from splicecore.checking.weighing import weigh
from splicecore.clones.scorer import load_scorer
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.runtime import thresholds
from splicecore.runtime.thresholds import Limit, doublings
from splicecore.splicebuster.box_evidence import box_evidence
from splicecore.splicebuster.modes import BOX_METHODS, raw_blind_map, raw_box_map
from splicecore.splicebuster.references import trace_gap
from splicecore.splicebuster.statement import regions_in
from training.clones.samples import real_repeats
from training.edits.chance import Rng
from training.edits.circulation import SMALLEST_SIDE, export, pass_on
from training.edits.looks import filtered
from training.edits.pictures import as_found
from training.library.boxes import coco_boxes, usual_boxes
from training.library.listing import Entry, UnsuitablePhotosError
from training.library.shelf import Shelf
from training.workspace import Arrays, Run

_BLIND = "gu", "gg"
_SIZE_PULL = 4.0
"""In pictures. A limit changes with size only as far as more than these ask for it."""
_MOST_BOXED = 220
_MOST_REFERENCES = 3


def perform(run: Run, folder: Path) -> None:
    shelf, wanted = run.shelf("calibrate"), run.recipe.thresholds
    entries = sorted(shelf.entries, key=lambda entry: not entry.device)
    measure = partial(_peaks, shelf, entries, run.recipe.seed)
    peaks = _measured(run, folder / "peaks", len(entries[: wanted.photos]), measure)
    aims, limits = wanted.false_alarms, dict(thresholds.limits())
    limits["check"] = fit_limit(peaks, "check", aims["check"])
    limits["clones"] = Limit(0.0)  # On top of the scorer's own.
    if wanted.on_news:
        paths = run.untouched("news")
        news = _measured(run, folder / "news", len(paths), partial(_news_peaks, paths))
        limits |= {key: raised(limits[key], news, key, aim) for key, aim in wanted.on_news.items()}
    limits |= {method: fit_limit(peaks, method, aims[method]) for method in _BLIND}
    _store(run, limits)  # The box reads the check's map, which depends on the check's limit.

    boxed = _to_box(shelf)[: min(wanted.photos, _MOST_BOXED)]
    boxes = _measured(run, folder / "boxes", len(boxed), partial(_boxes, shelf, boxed))
    limits |= {method: fit_limit(boxes, method, aims[method]) for method in BOX_METHODS.values()}
    limits["box_evidence"] = fit_box_limit(boxes, aims["box_evidence"])
    # With no two photos of one camera to go by, the bundled limit stays.
    if len(gaps := boxes["gap"][np.isfinite(boxes["gap"])]):
        limits["reference"] = Limit(round(float(np.quantile(gaps, 1 - aims["reference"])), 3))
    _store(run, limits)


def _store(run: Run, limits: dict[str, Limit]) -> None:
    stored = {
        "format_version": thresholds.FORMAT_VERSION,
        "limits": {name: asdict(limit) for name, limit in limits.items()},
    }
    write_whole(run.models / thresholds.PATH.name, (json.dumps(stored, indent=1) + "\n").encode())
    run.list_model(thresholds.PATH.name, {}, "thresholds")
    thresholds.limits.cache_clear()


def fit_limit(peaks: Arrays, method: str, false_alarms: float) -> Limit:
    """A quantile regression on size."""
    known = np.isfinite(peaks[method])
    if not known.any():
        raise UnsuitablePhotosError(f"No photo for calibration can be assessed by {method}.")
    regression = QuantileRegressor(quantile=1 - false_alarms, alpha=_SIZE_PULL / known.sum())
    fit = regression.fit(peaks["doublings"][known, None], peaks[method][known])
    return Limit(*(np.r_[fit.intercept_, fit.coef_].round(3) + 0.0).tolist())


def raised(limit: Limit, peaks: Arrays, method: str, false_alarms: float) -> Limit:
    """`limit`, or a higher one if more than this share of these photos would pass it."""
    levels = peaks[method] - limit.per_doubling * peaks["doublings"]
    needed = round(float(np.nanquantile(levels, 1 - false_alarms)), 3)
    return replace(limit, level=max(limit.level, needed))


def fit_box_limit(boxes: Arrays, false_alarms: float) -> Limit:
    """The level that no kind of box passes more often than this on its own evidence."""
    known = np.isfinite(boxes["box_evidence"])
    if not known.any():
        raise UnsuitablePhotosError("No photo for calibration can be assessed in a box.")
    kinds, evidence = boxes["kind"][known], boxes["box_evidence"][known]
    level = max(np.quantile(evidence[kinds == kind], 1 - false_alarms) for kind in set(kinds))
    return Limit(round(float(level), 3))


def _measured(run: Run, folder: Path, count: int, measure: Callable[[int], Arrays]) -> Arrays:
    run.make_files(folder, count, measure)
    files = [dict(np.load(folder / f"{number}.npz")) for number in range(count)]
    return {name: np.concatenate([file[name] for file in files]) for name in files[0]}


def _peaks(shelf: Shelf, entries: list[Entry], seed: int, number: int) -> Arrays:
    photos = list(_copies(shelf, entries[number], np.random.default_rng([seed, number])))
    # GU and GG only get their scale here, which half of the photos settle as well.
    tried = ["check", *_BLIND] if number % 2 == 0 else ["check"]
    return {
        "doublings": [doublings(photo) for photo in photos],
        **{method: [np.nan] * len(photos) for method in _BLIND},
        **{method: [_peak(photo, method) for photo in photos] for method in tried},
    }


def _news_peaks(paths: list[Path], number: int) -> Arrays:
    photo = load_photo(paths[number])
    return {
        "doublings": [doublings(photo)],
        "check": [_peak(photo, "check")],
        "clones": [load_scorer().margins(real_repeats(photo)).max(initial=-99)],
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


def _peak(photo: Photo, method: str) -> float:
    with suppress(PhotoError):
        if method == "check":
            return float(weigh(photo).strengths.max())
        return float(np.nanmax(raw_blind_map(photo, method)[0]))
    return np.nan


def _to_box(shelf: Shelf) -> list[Entry]:
    """First the photos whose objects are known, and those with others of their scene or camera."""
    scenes = Counter(entry.scene for entry in shelf.entries)
    return sorted(
        shelf.entries,
        key=lambda entry: not (entry.name in coco_boxes() or scenes[entry.scene] > 1),
    )


def _boxes(shelf: Shelf, entries: list[Entry], number: int) -> Arrays:
    """The usual boxes, and the whole frame against its kin or else against a stranger's photo."""
    entry = entries[number]
    photo = shelf.photo(entry)
    kin = [other for other in entries if other.scene == entry.scene and other != entry]
    references = [shelf.photo(other) for other in kin[:_MOST_REFERENCES] or [entries[number - 1]]]
    usual = usual_boxes(photo, coco_boxes().get(entry.name, ()))
    tests = [(kind, box, references[:0]) for kind, box in usual]
    tests.append(("whole frame", Box(0, 0, photo.width, photo.height), references))
    return {
        "kind": [kind for kind, _, _ in tests],
        "doublings": [doublings(photo)] * len(tests),
        "box_evidence": [_box_strength(photo, box, others) for _, box, others in tests],
        **{
            method: [_box_peak(photo, features, box, others) for _, box, others in tests]
            for features, method in BOX_METHODS.items()
        },
        "gap": [trace_gap(reference, photo) if kin else np.nan for reference in references],
    }


def _box_strength(photo: Photo, box: Box, references: list[Photo]) -> float:
    """NaN for a box on a false alarm of the check's, which no limit of the box's can undo."""
    finding = check(photo)
    if finding.map is None or regions_in(finding, box):
        return np.nan
    evidence = box_evidence(finding.map, photo, box, references)
    return evidence.strength if evidence else np.nan


def _box_peak(photo: Photo, features: str, box: Box, references: list[Photo]) -> float:
    with suppress(PhotoError):
        return float(np.nanmax(raw_box_map(photo, features, box, references)[0]))
    return np.nan

"""Scores the bundled GKSWF classifier: python -m benchmarks.classifier DATA [--write]

For the rates that the page quotes, each photo counts once in each kind of copy that it reaches: as
it came, or else shrunk and saved again. Both classes are treated alike, unfamiliar copies are left
out, and each set gives as many untouched photos as fakes.

To repeat the paper's test on CASIA v2, run `splicecheck train CASIA2 --out casia2.npz --sweep`. Of
its 5,123 tampered files 3,059 are TIFF, and none of its 7,491 authentic ones, so the file's ending
alone scores 83.6%.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed

from benchmarks.sets import FROM_THE_WEB, Loader, PhotoSet, photo_sets
from benchmarks.tables import MEASUREMENTS, publish, share, table
from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.batch.labelled_photos import read_dataset
from splicecore.cli.train import compare_methods, in_every_block
from splicecore.gkswf import Call, classify
from splicecore.gkswf.descriptor import Descriptor
from splicecore.gkswf.record import (
    ANY_COPY,
    Record,
    Roc,
    Sides,
    count_sides,
    evened,
    write_record,
)
from splicecore.gkswf.storage import BUNDLED
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.messages import say
from splicecore.runtime.bands import BANDS, SMALL_PIXELS, band_of
from splicecore.synthesis.composites import Treatment, rescale

_SHRINK = 0.85
_RESEARCH_SETS = "Columbia", "CASIA v1"


@dataclass(frozen=True, eq=False)
class Trial:
    """One set of photos, put to the classifier."""

    name: str
    spliced: BoolArray
    calls: list[Call]
    copies: list[dict[str, float]]
    """For each photo of a set from the web, the lean of one copy in each band that it reaches."""

    @property
    def leans(self) -> FloatArray:
        return np.array([call.lean for call in self.calls])

    @property
    def roc(self) -> Roc | None:
        return Roc.of(self.leans, self.spliced) if 0 < self.spliced.mean() < 1 else None


def run_trial(photos: PhotoSet) -> Trial:
    spliced = np.array([load in photos.spliced for load in photos.cases])
    from_the_web = photos.name in FROM_THE_WEB
    calls = [classify(load()[0]) for load in photos.cases]
    copies = [_leans_by_band(load) if from_the_web else {} for load in photos.cases]
    return Trial(photos.name, spliced, calls, copies)


def sides_in(trials: list[Trial], band: str) -> Sides:
    """Each set gives as many untouched copies as fakes, so telling sets apart earns nothing."""
    leans, spliced = [], []
    for trial in trials:
        reached = np.flatnonzero([band in copies for copies in trial.copies])
        for index in reached[evened(trial.spliced[reached])]:
            leans.append(trial.copies[index][band])
            spliced.append(trial.spliced[index])
    return count_sides(np.array(leans), np.array(spliced, bool))


def _leans_by_band(load: Loader) -> dict[str, float]:
    """A photo counts once in a band: as it came if it is of that band, or else as a copy."""
    leans: dict[str, float] = {}
    for copy in _copies(load()[0]):
        if (band := band_of(copy)) not in leans and not (call := classify(copy)).unfamiliar:
            leans[band] = call.lean
            leans.setdefault(ANY_COPY, call.lean)
    return leans


def _copies(photo: Photo) -> Iterator[Photo]:
    yield photo
    pixels = photo.width * photo.height
    if pixels < SMALL_PIXELS:
        return
    yield Treatment(_SHRINK * (SMALL_PIXELS / pixels) ** 0.5, 85).apply(photo.rgb)
    shrunk = rescale(photo.rgb, min(_SHRINK, 1600 / max(photo.width, photo.height)))
    for quality in None, 95, 88, 75:
        yield Treatment(quality=quality).apply(shrunk)
    yield load_photo(encode(shrunk, "WEBP", quality=80, method=0))


def _sets_table(trials: list[Trial]) -> str:
    head = ["Set", "AUC", "Fakes on the spliced side", "Untouched on it", "Too close to call"]
    rows = (
        [
            trial.name,
            f"{trial.roc.auc:.2f}" if trial.roc else "",
            share((trial.leans[trial.spliced] > 0).tolist()),
            share((trial.leans[~trial.spliced] > 0).tolist()),
            share([call.label == "too_close_to_call" for call in trial.calls]),
        ]
        for trial in trials
    )
    return table(head, rows)


def balanced_accuracy(leans: FloatArray, spliced: BoolArray) -> tuple[float, float]:
    """The mean of the two classes' shares on their own side, and half its 95% interval."""
    rights = leans[spliced] > 0, leans[~spliced] <= 0
    variance = sum(right.var() / len(right) for right in rights) / 4
    return float(np.mean([right.mean() for right in rights])), 1.96 * float(variance) ** 0.5


def _alike_table(sets: list[PhotoSet], trials: list[Trial]) -> str:
    rows = []
    for photos, trial in zip(sets, trials, strict=True):
        if photos.name in _RESEARCH_SETS:
            saved = (Treatment(quality=90).apply(load()[0].rgb) for load in photos.cases)
            alike = np.array([classify(photo).lean for photo in saved])
            for how, leans in ("as they are", trial.leans), ("all saved at JPEG 90", alike):
                accuracy, margin = balanced_accuracy(leans, trial.spliced)
                auc = Roc.of(leans, trial.spliced).auc
                rows.append(
                    [f"{photos.name}, {how}", f"{accuracy:.0%} ± {margin:.0%}", f"{auc:.2f}"]
                )
    return table(["Set", "Balanced accuracy", "AUC"], rows)


def _sides_table(record: Record) -> str:
    rows = (
        [
            say(f"check-band-{band}") if band in BANDS else "all kinds",
            *(share([n < right.hits for n in range(right.total)]) for right in sides.values()),
        ]
        for band, sides in record.sides.items()
    )
    return table(["Kind of copy", "“Spliced” was right", "“Not spliced” was right"], rows)


def _protocol_table(folder: Path) -> str:
    descriptors = in_every_block(Descriptor())
    results = compare_methods(read_dataset(folder, descriptors), descriptors)
    rows = (
        [str(name), f"{one.tpr:.1%}", f"{one.tnr:.1%}", f"{one.accuracy:.1%}", f"{one.roc.auc:.3f}"]
        for name, one in results.items()
    )
    return table(["", "TPR", "TNR", "Accuracy", "AUC"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the bundled GKSWF classifier.")
    parser.add_argument("data", type=Path, help="a set, or a folder of sets")
    parser.add_argument("--write", action="store_true", help="update the app's rates and the docs")
    args = parser.parse_args()
    sets = photo_sets(args.data)
    trials = Parallel(-1)(delayed(run_trial)(photos) for photos in sets)
    record = Record(
        {trial.name: trial.roc for trial in trials if trial.roc},
        {band: sides_in(trials, band) for band in (ANY_COPY, *BANDS)},
    )
    tables = {"sides": _sides_table(record), "sets": _sets_table(trials)}
    tables["alike"] = _alike_table(sets, trials)
    if (args.data / "casia1").is_dir():
        tables["protocol"] = _protocol_table(args.data / "casia1")
    publish(tables, MEASUREMENTS if args.write else None)
    if args.write:
        write_record(record, BUNDLED.name)


if __name__ == "__main__":
    main()

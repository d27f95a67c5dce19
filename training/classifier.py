"""Trains the GKSWF classifier: python -m training.classifier PHOTOS --out MODEL

It learns from the same kinds of edit as the detector. A picture takes its host and its pieces from
one fold of scenes, so that each validation is on unseen ones.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from splicecore.batch.outputs import write_whole
from splicecore.gkswf.descriptor import FEATURE_NAMES, Descriptor
from splicecore.gkswf.fitting import fit_model, tune
from splicecore.gkswf.storage import dump_model
from splicecore.imaging.photo import Photo
from splicecore.runtime.manifest import write_entry
from training.edits.pictures import random_picture
from training.library.listing import Entry, UnsuitablePhotosError, read_list
from training.library.shelf import Shelf

SEED = 0
PAIRS_PER_FOLD = 500
CANDIDATES = tuple(Descriptor(k=k) for k in (1, 2, 3))

_LARGE_SHARE = 0.02


@dataclass(frozen=True, eq=False)
class Table:
    features: dict[Descriptor, FloatArray]
    spliced: BoolArray
    folds: IntArray
    smallest_photo: int


def fold_shelves(folder: Path, entries: list[Entry]) -> list[Shelf]:
    """The two roles whose things are outlined, as three like parts with no scene in common."""
    scenes = sorted({entry.scene for entry in entries if entry.role == "cues"})
    halves = [
        Shelf(folder, [entry for entry in entries if entry.scene in half], "cues")
        for half in (set(scenes[::2]), set(scenes[1::2]))
    ]
    return [*halves, Shelf(folder, entries, "fusion")]


def pairs(shelf: Shelf, fold: int, count: int) -> Iterator[tuple[Photo, Photo]]:
    """An untouched picture and an edited one. Sharing a seed, they mostly share their host."""
    for number in range(count):
        large = bool(shelf.from_cameras) and number < _LARGE_SHARE * count
        untouched, edited = (
            random_picture(shelf, np.random.default_rng([SEED, fold, number]), edit, large)[0]
            for edit in (False, True)
        )
        yield untouched, edited


def describe(shelves: list[Shelf], count: int = PAIRS_PER_FOLD) -> Table:
    """The features of `count` pairs from each shelf, by each candidate descriptor."""
    rows, folds, sizes = [], [], []
    for fold, shelf in enumerate(shelves):
        for pair in tqdm(pairs(shelf, fold, count), f"Fold {fold + 1}", count, disable=None):
            for photo in pair:
                rows.append([descriptor.features(photo) for descriptor in CANDIDATES])
                folds.append(fold)
                sizes.append(photo.width * photo.height)
    features = dict(zip(CANDIDATES, np.swapaxes(rows, 0, 1), strict=True))
    return Table(features, np.arange(len(rows)) % 2 == 1, np.array(folds), min(sizes))


def choose(table: Table) -> Descriptor:
    """The descriptor that does best on unseen scenes. Prints the model card's table."""
    print("| k | C | Gamma | AUC on unseen scenes |\n| --- | --- | --- | --- |")
    aucs = {}
    for descriptor, features in table.features.items():
        best = tune(features, table.spliced, table.folds)
        print(f"| {descriptor.k} | {best.cost:g} | {best.gamma} | {best.auc:.3f} |")
        aucs[descriptor] = best.auc
    return max(aucs, key=aucs.__getitem__)


def write_model(table: Table, out: Path) -> None:
    descriptor = choose(table)
    features = table.features[descriptor]
    model = fit_model(descriptor, features, table.spliced, table.folds, table.smallest_photo)
    write_whole(out, dump_model(model))
    licence = "MIT; trained on the photos that models/README.md lists"
    write_entry(out, {"features": FEATURE_NAMES}, "python -m training.classifier PHOTOS", licence)
    print(f"{descriptor}, {len(features)} pictures, {len(model.svm.support)} support vectors")
    print(model.calibration)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the bundled GKSWF classifier.")
    parser.add_argument("photos", type=Path, help="the folder of photos, after the stage `prepare`")
    parser.add_argument("--out", type=Path, required=True, help="such as RUN/models/gkswf.npz")
    args = parser.parse_args()
    try:
        write_model(describe(fold_shelves(args.photos, read_list())), args.out)
    except UnsuitablePhotosError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

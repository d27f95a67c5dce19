"""Trains the GKSWF classifier: python -m training.classifier PHOTOS --out MODEL

It learns from the listed camera files, and never opens those in the test role. A composite takes
its host and its donor from one fold of cameras, so that each validation is on unseen ones.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray, IntArray
from splicecore.batch.outputs import write_whole
from splicecore.gkswf.descriptor import FEATURE_NAMES, READINGS, Descriptor
from splicecore.gkswf.fitting import fit_model, tune
from splicecore.gkswf.storage import dump_model
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.runtime.manifest import write_entry
from splicecore.synthesis.composites import (
    FEATHER,
    Treatment,
    blob_mask,
    paste,
    random_crop,
    rescale,
)
from training.library.listing import Entry, UnsuitablePhotosError, read_list

SEED = 0
FOLDS = 4
PAIRS_PER_PHOTO = 24
SCALES = (1.0, 0.5, 0.3)
HEIGHTS = (256, 384, 568, 768)
SHARES = (0.05, 0.45)
QUALITIES = (None, None, 95, 90, 80, 70)
CANDIDATES = tuple(Descriptor(reading, k) for reading in READINGS for k in (1, 2, 3))
# The wavelet reading is not in the paper's list of steps, and is several times slower. It is
# taken only if it gains more than this, which is still less than the AUC varies between folds.
WAVELET_HURDLE = 0.02


@dataclass(frozen=True, eq=False)
class Table:
    features: dict[Descriptor, FloatArray]
    spliced: BoolArray
    folds: IntArray
    smallest_photo: int


def pairs(
    folder: Path, entries: list[Entry], rng: np.random.Generator
) -> Iterator[tuple[Photo, Photo]]:
    """An untouched crop and the same with a splice, both at one size and one compression."""
    pyramids = [_pyramid(load_photo(folder / entry.name).rgb) for entry in entries]
    for entry, pyramid in zip(entries, pyramids, strict=True):
        others = [index for index, other in enumerate(entries) if other.scene != entry.scene]
        for pair in range(PAIRS_PER_PHOTO):
            level = pair % len(SCALES)
            host, donor = pyramid[level], pyramids[rng.choice(others)][level]
            height = int(rng.choice(HEIGHTS))
            shape = (
                min(height, host.shape[0], donor.shape[0]),
                min(height * 4 // 3, host.shape[1], donor.shape[1]),
            )
            untouched = random_crop(host, shape, rng)
            mask = blob_mask(shape, rng.uniform(*SHARES), rng)
            feather = rng.choice([0, FEATHER])
            spliced = paste(untouched, random_crop(donor, shape, rng), mask, feather)
            treatment = Treatment(quality=QUALITIES[rng.integers(len(QUALITIES))])
            yield treatment.apply(untouched), treatment.apply(spliced)


def describe(folder: Path, entries: list[Entry], descriptors: tuple[Descriptor, ...]) -> Table:
    entries = [entry for entry in entries if entry.device and entry.role != "test"]
    cameras = sorted({entry.scene for entry in entries})
    if len(cameras) < 2 * FOLDS:
        raise UnsuitablePhotosError(f"The list needs at least {2 * FOLDS} cameras to train on.")
    rng = np.random.default_rng(SEED)
    rows, folds, sizes = [], [], []
    for fold in tqdm(range(FOLDS), "Composing", disable=None):
        members = [entry for entry in entries if entry.scene in cameras[fold::FOLDS]]
        for pair in pairs(folder, members, rng):
            for photo in pair:
                rows.append([descriptor.features(photo) for descriptor in descriptors])
                folds.append(fold)
                sizes.append(photo.width * photo.height)
    features = dict(zip(descriptors, np.swapaxes(rows, 0, 1), strict=True))
    return Table(features, np.arange(len(rows)) % 2 == 1, np.array(folds), min(sizes))


def choose(table: Table) -> Descriptor:
    """The descriptor that does best on unseen cameras. Prints the model card's table."""
    print("| Reading | k | C | Gamma | AUC on unseen cameras |\n| --- | --- | --- | --- | --- |")
    merits = {}
    for descriptor, features in table.features.items():
        best = tune(features, table.spliced, table.folds)
        row = descriptor.reading, descriptor.k, f"{best.cost:g}", best.gamma, f"{best.auc:.3f}"
        print("|", " | ".join(map(str, row)), "|")
        merits[descriptor] = best.auc - WAVELET_HURDLE * (descriptor.reading == "wavelet")
    return max(merits, key=merits.__getitem__)


def _pyramid(rgb: ByteArray) -> list[ByteArray]:
    least = min(HEIGHTS[1] / min(rgb.shape[:2]), 1)
    return [rescale(rgb, max(scale, least)) for scale in SCALES]


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the bundled GKSWF classifier.")
    parser.add_argument("photos", type=Path, help="the folder that training.library.gather filled")
    parser.add_argument("--out", type=Path, required=True, help="such as RUN/models/gkswf.npz")
    args = parser.parse_args()
    table = describe(args.photos, read_list(), CANDIDATES)
    descriptor = choose(table)
    features = table.features[descriptor]
    model = fit_model(descriptor, features, table.spliced, table.folds, table.smallest_photo)
    write_whole(args.out, dump_model(model))
    licence = "MIT; trained on the photos that models/README.md lists"
    recipe = "python -m training.classifier PHOTOS"
    write_entry(args.out, {"features": FEATURE_NAMES}, recipe, licence)
    print(f"{descriptor}, {len(features)} pictures, {len(model.svm.support)} support vectors")
    print(model.calibration)


if __name__ == "__main__":
    main()

"""Makes the pictures that the bundled GKSWF classifier learns from, and fits it.

It learns from plain splices, as the paper's sets hold, since a careful one leaves the whole photo's
texture as it was. A picture takes its host and its pieces from one fold of scenes, so that each
validation is on unseen ones.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray, IntArray
from splicecore.base.grids import mirrored_out
from splicecore.batch.outputs import write_whole
from splicecore.gkswf.descriptor import Descriptor
from splicecore.gkswf.fitting import fit_model, tune
from splicecore.gkswf.model import Model
from splicecore.gkswf.storage import dump_model
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import blob_mask, paste, random_crop
from training.edits.canvas import Canvas
from training.edits.chance import Rng, log_uniform, one_of
from training.edits.circulation import resize, save_jpeg
from training.edits.pasting import insert
from training.library.listing import Entry, Role
from training.library.shelf import Shelf

SEED = 0
CANDIDATES = Descriptor(), Descriptor(extended=True)

_PIXELS = 90_000, 700_000


@dataclass(frozen=True, eq=False)
class Table:
    features: dict[Descriptor, FloatArray]
    spliced: BoolArray
    folds: IntArray
    smallest_photo: int


def fold_shelves(folder: Path, entries: list[Entry]) -> list[Shelf]:
    """The two roles whose things are outlined, as three like parts with no scene in common."""
    roles: tuple[Role, ...] = "cues", "fusion"
    scenes = sorted({entry.scene for entry in entries if entry.role in roles})
    folds = (set(scenes[fold::3]) for fold in range(3))
    return [Shelf(folder, [e for e in entries if e.scene in fold], *roles) for fold in folds]


def pairs(shelf: Shelf, fold: int, count: int) -> Iterator[tuple[Photo, Photo]]:
    """A photo without and with a splice, both saved alike."""
    for number in range(count):
        rng = np.random.default_rng([SEED, fold, number])
        entry, pixels = shelf.draw(rng), log_uniform(*_PIXELS, rng)
        canvas = Canvas(entry, _as_found(shelf.photo(entry).rgb, pixels, rng).copy(), None)
        host = canvas.rgb.copy()
        if rng.random() < 0.4:
            insert(canvas, shelf, rng)
        if not canvas.truth.any():  # A thing can also land off the picture.
            other = shelf.draw(rng, [each for each in shelf.entries if each.scene != entry.scene])
            donor = _as_found(shelf.photo(other).rgb, pixels * rng.uniform(1, 2), rng)
            canvas.rgb = _with_piece_of(donor, host, rng)
        seed = int(rng.integers(2**30))
        yield _saved(host, seed), _saved(canvas.rgb, seed)


def _as_found(rgb: ByteArray, pixels: float, rng: Rng) -> ByteArray:
    """A crop on the photo's own grid or a smaller copy, of at most that many pixels."""
    scale = min((3 * pixels / rgb.size) ** 0.5, 1)
    if scale > 0.95 or rng.random() < 0.3:
        return random_crop(rgb, (int(scale * rgb.shape[0]), int(scale * rgb.shape[1])), rng, 8)
    rgb = resize(rgb, scale, rng)
    return save_jpeg(rgb, 75, 98, rng).rgb if rng.random() < 0.6 else rgb


def _with_piece_of(donor: ByteArray, host: ByteArray, rng: Rng) -> ByteArray:
    shape = host.shape[0], host.shape[1]
    piece = np.ascontiguousarray(random_crop(mirrored_out(donor, shape), shape, rng))
    outline = blob_mask(shape, rng.uniform(0.04, 0.3), rng)
    return paste(host, piece, outline, feather=one_of((0, 0, 0.6), rng))


def _saved(rgb: ByteArray, seed: int) -> Photo:
    rng = np.random.default_rng(seed)
    return Photo.from_pixels(rgb) if rng.random() < 0.35 else save_jpeg(rgb, 80, 100, rng)


def describe(shelves: list[Shelf], count: int) -> Table:
    """The features of `count` pairs from each shelf, by each candidate descriptor."""
    rows, folds, sizes = [], [], []
    for fold, shelf in enumerate(shelves):
        for pair in tqdm(pairs(shelf, fold, count), f"Fold {fold + 1}", count, disable=None):
            for photo in pair:
                rows.append({each: each.features(photo) for each in CANDIDATES})
                folds.append(fold)
                sizes.append(photo.width * photo.height)
    features = {each: np.array([row[each] for row in rows]) for each in CANDIDATES}
    return Table(features, np.arange(len(rows)) % 2 == 1, np.array(folds), min(sizes))


def choose(table: Table) -> Descriptor:
    """The descriptor that does best on unseen scenes. Prints the model card's table."""
    print("| Features | C | Gamma | AUC on unseen scenes |\n| --- | --- | --- | --- |")
    aucs = {}
    for descriptor, features in table.features.items():
        best = tune(features, table.spliced, table.folds)
        print(f"| {descriptor.size} | {best.cost:g} | {best.gamma} | {best.auc:.3f} |")
        aucs[descriptor] = best.auc
    return max(aucs, key=aucs.__getitem__)


def write_model(table: Table, out: Path) -> None:
    descriptor = choose(table)
    features = table.features[descriptor]
    model = fit_model(descriptor, features, table.spliced, table.folds, table.smallest_photo)
    write_whole(out, dump_model(_rounded(model)))
    print(f"{descriptor}, {len(features)} pictures, {len(model.svm.support)} support vectors")
    print(model.calibration)


def _rounded(model: Model) -> Model:
    """With its long arrays in single precision, which halves the file."""
    svm, training = model.svm, model.training
    return replace(
        model,
        svm=replace(svm, support=svm.support.astype(np.float32)),
        training=replace(
            training,
            features=training.features.astype(np.float32),
            points=training.points.astype(np.float32),
        ),
    )

"""Reads a user's folder of untouched and spliced photos."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from tqdm import tqdm

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.errors import PhotoError
from splicecore.batch.folders import find_photos
from splicecore.gkswf.descriptor import Descriptor
from splicecore.gkswf.storage import ModelError
from splicecore.imaging.loading import load_photo
from splicecore.messages import Message, say

_CLASS_OF = {"authentic": False, "au": False, "spliced": True, "tp": True, "sp": True}
_THREADS = 2  # one decodes while the other's kernel runs on every core


@dataclass(frozen=True, eq=False)
class Sample:
    path: Path
    spliced: bool
    sha256: str
    pixels: int
    format: str
    jpeg_table: tuple[int, ...]
    features: dict[Descriptor, FloatArray]


@dataclass(frozen=True, eq=False)
class Dataset:
    samples: list[Sample]
    skipped: dict[Path, Message]
    """The files that were left out, each with the reason."""

    @property
    def spliced(self) -> BoolArray:
        return np.array([sample.spliced for sample in self.samples], bool)

    def features(self, descriptor: Descriptor) -> FloatArray:
        return np.array([sample.features[descriptor] for sample in self.samples])


def labelled_paths(folder: Path) -> list[tuple[Path, bool]]:
    """Each photo under `folder`'s class folders, and whether it is spliced."""
    try:
        classes = {
            child: _CLASS_OF[child.name.lower()]
            for child in sorted(folder.iterdir())
            if child.name.lower() in _CLASS_OF and child.is_dir()
        }
    except OSError as error:
        raise ModelError(
            Message("train-unreadable-folder", folder=str(folder), cause=str(error.strerror))
        ) from error
    if len(set(classes.values())) < 2:
        raise ModelError(Message("train-no-classes", folder=str(folder)))
    return [(path, label) for child, label in classes.items() for path in find_photos([child])[0]]


def read_dataset(folder: Path, descriptors: Sequence[Descriptor]) -> Dataset:
    """Every readable photo once. A second copy would land on both sides of a split."""
    files = labelled_paths(folder)
    jobs = (delayed(_sample)(path, spliced, descriptors) for path, spliced in files)
    results = Parallel(_THREADS, prefer="threads", return_as="generator")(jobs)
    samples: dict[str, Sample] = {}
    skipped = {}
    progress = tqdm(results, say("train-reading"), len(files), unit="", disable=None)
    for (path, _), result in zip(files, progress, strict=True):
        if not isinstance(result, Sample):
            skipped[path] = result
        elif (first := samples.setdefault(result.sha256, result)) is not result:
            skipped[path] = Message("train-copy", path=str(first.path))
    return Dataset(list(samples.values()), skipped)


def _sample(path: Path, spliced: bool, descriptors: Sequence[Descriptor]) -> Sample | Message:
    try:
        photo = load_photo(path)
        features = {descriptor: descriptor.features(photo) for descriptor in descriptors}
    except PhotoError as error:
        return error.message
    table = tuple(photo.jpeg.luma_table.ravel().tolist()) if photo.jpeg else ()
    pixels = photo.width * photo.height
    return Sample(path, spliced, photo.sha256, pixels, photo.format, table, features)

"""The photos that accuracy is measured on. No weight is fitted to any of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import copies, halves, layouts
from benchmarks.copies import Case, Copy
from splicecore.base.arrays import BoolArray
from splicecore.base.grids import mirrored_out
from splicecore.imaging.loading import load_photo
from splicecore.synthesis.composites import Treatment, blob_mask, paste, random_crop
from training.library.boxes import Sides, coco_boxes
from training.library.evaluation import Half
from training.library.listing import read_list
from training.library.shelf import Shelf

SEED = 0
TITLES = {
    "imd2020": "IMD2020",
    "contest": "Contest",
    "viral": "Viral",
    "casia1": "CASIA v1",
    "misd": "MISD",
    "columbia": "Columbia",
    "fills": "Fills",
}
FROM_THE_WEB = ("IMD2020", "Contest", "Viral")
"""Fakes that people made to be seen. The others were made for research, and are easier."""

_MEASURED_ELSEWHERE = ("casia1_clones", "comofod", "turned_clones", "redrawn", *halves.HALVED)
_AS_THEY_ARE, _IN_EACH_LAYOUT = 280, 90
_PHONE_PIXELS, _PHONE_CASES = 7e6, 24

Loader = Callable[[], Case]


@dataclass(frozen=True)
class PhotoSet:
    name: str
    untouched: list[Loader]
    spliced: list[Loader]
    objects: Mapping[int, Sequence[Sides]] = field(default_factory=dict)
    """Where they are known, by a photo's place in `untouched`."""

    @property
    def cases(self) -> list[Loader]:
        return self.untouched + self.spliced

    def sampled(self, most: int | None) -> "PhotoSet":
        """At most this many evenly spaced photos of each class, or else all."""
        if most is None:
            return self
        untouched, spliced = (
            loaders[:: (len(loaders) - 1) // most + 1 or 1]
            for loaders in (self.untouched, self.spliced)
        )
        return PhotoSet(self.name, untouched, spliced)

    def copied(self, how: str, copy: Copy) -> "PhotoSet":
        untouched, spliced = (
            [partial(_copied, load, copy, seed) for seed, load in enumerate(loaders)]
            for loaders in (self.untouched, self.spliced)
        )
        return PhotoSet(f"{self.name} {how}", [*untouched], [*spliced])


def photo_sets(data: Path) -> list[PhotoSet]:
    """`data` and each folder in it that has spliced/ or authentic/. All of them are open."""
    folders = [data, *(data / name for name in TITLES), *sorted(data.iterdir())]
    return [
        PhotoSet(
            TITLES.get(folder.name, folder.name),
            [
                partial(_untouched, path)
                for path in halves.files(folder.parent, folder.name, "authentic", "open")
            ],
            [
                partial(_spliced, path)
                for path in halves.files(folder.parent, folder.name, "spliced", "open")
            ],
        )
        for folder in dict.fromkeys(folders)
        if (folder / "spliced").is_dir() or (folder / "authentic").is_dir()
        if folder.name not in _MEASURED_ELSEWHERE
    ]


def news_set(data: Path, half: Half) -> PhotoSet:
    paths = halves.files(data, "news", "authentic", half)
    return PhotoSet(f"News, {half} half", [partial(_untouched, path) for path in paths], [])


def listed_sets(photos: Path) -> list[PhotoSet]:
    """The listed photos in the test role: some as they are, and others as they reach a desk."""
    shelf = Shelf(photos, read_list(), "test")
    entries = shelf.entries
    from_web = [entry for entry in entries if not entry.device]
    web = [shelf.path(entry) for entry in from_web]
    objects = {number: coco_boxes().get(entry.name, ()) for number, entry in enumerate(from_web)}
    cameras = [shelf.path(entry) for entry in entries if entry.device]
    web, staged = web[:_AS_THEY_ARE], web[_AS_THEY_ARE:]
    first, second, third, fourth = (staged[start::4][:_IN_EACH_LAYOUT] for start in range(4))

    def untouched(name: str, paths: list[Path]) -> PhotoSet:
        return PhotoSet(name, [partial(_untouched, path) for path in paths], [])

    collages: list[Loader] = [
        partial(_collage, [path, *third[n - 1 - n % 3 : n]], n)
        for n, path in enumerate(third)
        if n > 2
    ]
    return [
        replace(untouched("Web photos", web), objects=objects),
        untouched("Camera and phone files", cameras),
        untouched("Web photos", fourth).copied("by chat", copies.by_chat),
        untouched("Web photos", first).copied("in screenshots", copies.on_any_screen),
        untouched("Web photos", second).copied("under logos and lettering", copies.under_lettering),
        PhotoSet("Web photos in collages", collages, []),
    ]


def scripted_set(photos: Path) -> PhotoSet:
    """A soft-edged piece of 2% in a whole camera file of the test role, saved at quality 85."""
    shelf = Shelf(photos, read_list(), "test")
    cameras = [shelf.path(entry) for entry in shelf.from_cameras]
    large = [path for path in cameras if load_photo(path).rgb.size > 3 * _PHONE_PIXELS]
    pairs = [
        (large[n % len(large)], large[(n + 1 + n // len(large) % (len(large) - 1)) % len(large)])
        for n in range(_PHONE_CASES)
    ]
    return PhotoSet(
        "Soft piece of 2% in a camera file",
        [partial(_soft_piece, path, None, 0) for path in large],
        [partial(_soft_piece, *pair, seed) for seed, pair in enumerate(pairs)],
    )


def true_mask(spliced: Path) -> BoolArray:
    with Image.open(_mask_path(spliced)) as mask:
        return np.asarray(mask.convert("L")) > 127


def _mask_path(spliced: Path) -> Path:
    return spliced.parents[1] / "masks" / f"{spliced.stem}.png"


def _untouched(path: Path) -> Case:
    return load_photo(path), None


def _spliced(path: Path) -> Case:
    photo = load_photo(path)
    known = _mask_path(path).exists()
    return photo, true_mask(path) if known else np.zeros(photo.rgb.shape[:2], bool)


def _copied(load: Loader, copy: Copy, seed: int) -> Case:
    return copy(*load(), seed)


def _collage(paths: list[Path], seed: int) -> Case:
    return load_photo(layouts.collage([load_photo(path).rgb for path in paths], seed).data), None


def _soft_piece(host: Path, donor: Path | None, seed: int) -> Case:
    rgb, save = load_photo(host).rgb, Treatment(quality=85)
    if donor is None:
        return save.apply(rgb), None
    rng, shape = np.random.default_rng([SEED, seed]), (rgb.shape[0], rgb.shape[1])
    mask = blob_mask(shape, 0.02, rng)
    other = random_crop(
        mirrored_out(load_photo(donor).rgb, (shape[0] + 99, shape[1] + 99)), shape, rng
    )
    return save.apply(paste(rgb, other, mask, feather=8)), mask

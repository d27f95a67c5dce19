"""The photos that accuracy is measured on. No weight or threshold is fitted to any of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.batch.folders import find_photos
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import TREATMENTS, Treatment, make_composite
from training.cameras import camera_of, photos_for
from training.processing import other_coding

SEED = 0
SIDE = 960
PAIRS_PER_PHOTO = 4
_TITLES = {
    "columbia": "Columbia",
    "imd2020": "IMD2020",
    "casia1": "CASIA v1",
    "contest": "Contest",
    "misd": "MISD",
    "viral": "Viral",
}
_NOT_SPLICES = ("casia1_clones", "comofod", "turned_clones", "fills")
_COMPOSITES = {
    "Composite": "lossless",
    "At JPEG 95": "jpeg95",
    "At JPEG 90": "jpeg90",
    "Social": "social",
}

Case = tuple[Photo, BoolArray | None]
"""A photo, and what was pasted into it; None if it is untouched, and blank if that is not known."""


@dataclass(frozen=True)
class PhotoSet:
    name: str
    cases: Callable[[], Iterator[Case]]
    made_by_people: bool = False
    """Only such sets feed the rates that users see. Composites made by script are far easier."""


def photo_sets(data: Path) -> list[PhotoSet]:
    """Each folder of `data` with spliced/ or authentic/, then sets made from its photos/."""
    folders = [data, *(data / name for name in _TITLES), *sorted(data.iterdir())]
    sets = [
        PhotoSet(_TITLES.get(folder.name, folder.name), partial(_labelled, folder), True)
        for folder in dict.fromkeys(folders)
        if ((folder / "spliced").is_dir() or (folder / "authentic").is_dir())
        and folder.name not in _NOT_SPLICES
    ]
    if not (data / "photos").is_dir():
        return sets
    unseen = photos_for("test", data / "photos")
    sets += [
        PhotoSet(name, partial(_composites, unseen, TREATMENTS[treatment]))
        for name, treatment in _COMPOSITES.items()
    ]
    return [
        *sets,
        PhotoSet("WebP, HEIC, AVIF", partial(_recoded_composites, unseen)),
        PhotoSet("Camera files", partial(_untouched, unseen)),
        PhotoSet("Framed", partial(_framed, unseen)),
    ]


def extra_sets(extra: Path) -> list[PhotoSet]:
    """Untouched photos from the folder that `training.extra_photos` fills."""
    large = sorted((extra / "wallpapers").iterdir())
    return [
        PhotoSet("Web photos", partial(_untouched, photos_for("test", extra / "photos"))),
        PhotoSet("Large photos", partial(_untouched, large)),
        PhotoSet("Large, reduced", partial(_reduced, large)),
    ]


def true_mask(spliced: Path) -> BoolArray:
    with Image.open(spliced.parents[1] / "masks" / f"{spliced.stem}.png") as mask:
        return np.asarray(mask.convert("L")) > 127


def _untouched(paths: list[Path]) -> Iterator[Case]:
    return ((load_photo(path), None) for path in paths)


def _reduced(paths: list[Path]) -> Iterator[Case]:
    """As a news site would publish them."""
    for photo in map(load_photo, paths):
        for side, quality in (800, 85), (1200, 92), (1600, 80):
            scale = min(side / max(photo.width, photo.height), 1)
            yield Treatment(scale, quality).apply(photo.rgb), None


def _labelled(folder: Path) -> Iterator[Case]:
    yield from _untouched(find_photos(folder.glob("authentic"))[0])
    for path in find_photos(folder.glob("spliced"))[0]:
        photo, has_masks = load_photo(path), (folder / "masks").is_dir()
        yield photo, true_mask(path) if has_masks else np.zeros(photo.rgb.shape[:2], bool)


@cache
def _pixels(path: Path) -> ByteArray:
    return load_photo(path).rgb


def _composites(paths: list[Path], treatment: Treatment) -> Iterator[Case]:
    """The same crops and splices for every treatment."""
    rng = np.random.default_rng(SEED)
    large = [path for path in paths if min(_pixels(path).shape[:2]) >= SIDE]
    for host in large * PAIRS_PER_PHOTO:
        donors = [path for path in large if camera_of(path) != camera_of(host)]
        donor = donors[rng.integers(len(donors))]
        untouched, spliced, mask = make_composite(_pixels(host), _pixels(donor), (SIDE, SIDE), rng)
        yield treatment.apply(untouched), None
        yield treatment.apply(spliced), treatment.apply_to_mask(mask)


def _recoded_composites(paths: list[Path]) -> Iterator[Case]:
    for number, (photo, mask) in enumerate(_composites(paths, Treatment())):
        yield other_coding(photo.rgb, number // 2), mask


def _framed(paths: list[Path]) -> Iterator[Case]:
    """Untouched photos as a news site shows them: with a caption bar, a border, or both."""
    rng = np.random.default_rng(SEED)
    for path in paths:
        for has_bar, has_border in ((True, False), (False, True), (True, True)):
            rgb = Treatment(rng.choice([1, 0.6])).apply(_pixels(path)).rgb
            if has_bar:
                shade = int(rng.choice([0, 40, 235, 255]))
                bar = np.full((len(rgb) // 9, *rgb.shape[1:]), shade, np.uint8)
                origin, ink = (20, len(bar) * 2 // 3), (255 - shade,) * 3
                cv2.putText(bar, "Photo: the agency, 2026", origin, 0, len(bar) / 60, ink, 2)
                rgb = np.vstack([rgb, bar])
            if has_border:
                width, shade = int(rng.integers(6, 60)), int(rng.choice([0, 128, 255]))
                rgb = np.pad(rgb, [(width, width)] * 2 + [(0, 0)], constant_values=shade)
            yield Treatment(quality=(None, 92, 80)[rng.integers(3)]).apply(rgb), None

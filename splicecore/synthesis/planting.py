"""Would a splice show in this photo? Plants some in copies of it, and runs the check on them."""

import functools
from dataclasses import dataclass, replace
from typing import Literal

import cv2
import numpy as np

import splicecore
from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box, bounding_box
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import blob_mask, mirrored_out, paste, random_crop
from splicecore.synthesis.examples import Example, load_examples
from splicecore.synthesis.resaving import GRID, saver_like, whole_blocks

SHARES = (0.03, 0.05, 0.08, 0.12, 0.18)
"""Each trial's patch, as a part of the area that is checked."""
MAX_PIXELS = 2_000_000
"""A larger photo is tested on a different crop of this size in each trial."""
LEAST_COVER = 0.25
"""A patch is flagged when the check's regions cover this much of it."""

_SEED = 0
_SOURCE_CANDIDATES = 8

Outcome = Literal["found", "missed", "spoiled"]


@dataclass(frozen=True, eq=False)
class Planting:
    """Two copies of one area of a photo, which differ only in where their patch came from."""

    area: Box
    mask: BoolArray
    foreign: Photo
    control: Photo


@dataclass(frozen=True)
class Trial:
    box: Box
    """Round the patch, in the photo's pixels."""
    share: float
    """The patch's part of the whole photo."""
    foreign_flagged: bool
    control_flagged: bool

    @property
    def outcome(self) -> Outcome:
        """A flagged control spoils a find: the check may have seen the planting, not the camera."""
        if not self.foreign_flagged:
            return "missed"
        return "spoiled" if self.control_flagged else "found"


def planting_test(photo: Photo, data: bytes) -> list[Trial]:
    """One trial for each of `SHARES`. `data` is the photo's file. Always the same for one photo."""
    if splicecore.check(photo).verdict == "cannot_assess":
        raise TooLittleEvidenceError(
            "The check cannot assess this file, so no splice would show in it. Find a better copy."
        )
    planter = Planter(photo, data)
    trials = []
    for number, share in enumerate(SHARES):
        planting = planter.plant(number, share)
        left, top, width, height = bounding_box(planting.mask)
        trials.append(
            Trial(
                Box(planting.area.left + left, planting.area.top + top, width, height),
                float(planting.mask.sum() / (photo.width * photo.height)),
                is_flagged(planting.foreign, planting.mask),
                is_flagged(planting.control, planting.mask),
            )
        )
    return trials


def is_flagged(photo: Photo, mask: BoolArray) -> bool:
    """Whether the check calls `photo` inconsistent, and at the place of `mask`."""
    finding = splicecore.check(photo)
    if finding.verdict != "inconsistent" or finding.map is None:
        return False
    return bool(finding.map.mask()[mask].mean() >= LEAST_COVER)


class Planter:
    """Plants patches in one photo, as an editor would just before the file's last save."""

    def __init__(self, photo: Photo, data: bytes) -> None:
        self._photo, self._save = photo, saver_like(photo, data)
        self._blocks = whole_blocks(photo)
        self._grey = not np.ptp(photo.rgb[::GRID, ::GRID], axis=2).any()
        donors = [_donor(example) for example in load_examples() if not example.spliced]
        self._donors = [donor.rgb for donor in donors if donor.sha256 != photo.sha256]

    def plant(self, number: int, share: float) -> Planting:
        rng = np.random.default_rng([_SEED, number])
        area = self._random_box(*self._area_size(), rng)
        host = self._photo.rgb[area.slices]
        mask = blob_mask((area.height, area.width), share, rng)
        place = _on_grid(mask, area)
        # The control moves by whole blocks, so it keeps the host's JPEG and sensor grids.
        candidates = (self._random_box(*place[2:], rng) for _ in range(_SOURCE_CANDIDATES))
        here = np.add(area[:2], place[:2])
        source = max(candidates, key=lambda box: float(np.hypot(*(box[:2] - here))))

        def planted(patch: ByteArray) -> Photo:
            layer = host.copy()
            layer[place.slices] = patch
            saved = self._save(paste(host, layer, mask))
            hidden = self._photo.transparent
            return saved if hidden is None else replace(saved, transparent=hidden[area.slices])

        foreign = self._foreign_patch(number, (place.height, place.width), rng)
        return Planting(area, mask, planted(foreign), planted(self._photo.rgb[source.slices]))

    def _area_size(self) -> tuple[int, int]:
        width, height = self._blocks[2:]
        short = min(width, height, int(MAX_PIXELS**0.5) // GRID * GRID)
        long = min(max(width, height), MAX_PIXELS // short // GRID * GRID)
        return (long, short) if width > height else (short, long)

    def _random_box(self, width: int, height: int, rng: np.random.Generator) -> Box:
        left, top = (
            start + GRID * int(rng.integers((have - want) // GRID + 1))
            for start, have, want in zip(
                self._blocks[:2], self._blocks[2:], (width, height), strict=True
            )
        )
        return Box(left, top, width, height)

    def _foreign_patch(
        self, number: int, shape: tuple[int, int], rng: np.random.Generator
    ) -> ByteArray:
        donor = self._donors[number % len(self._donors)]
        patch = random_crop(mirrored_out(donor, shape), shape, rng)
        if self._grey:  # colour alone would give the patch away
            return np.repeat(cv2.cvtColor(patch, cv2.COLOR_RGB2GRAY)[..., None], 3, axis=2)
        return patch


def _on_grid(mask: BoolArray, area: Box) -> Box:
    """Whole blocks of `area` round `mask` and its feathered edge."""
    left, top, width, height = bounding_box(mask)
    right = min((left + width) // GRID * GRID + 2 * GRID, area.width)
    bottom = min((top + height) // GRID * GRID + 2 * GRID, area.height)
    left, top = (max(start // GRID * GRID - GRID, 0) for start in (left, top))
    return Box(left, top, right - left, bottom - top)


@functools.cache
def _donor(example: Example) -> Photo:
    return load_photo(example.path)

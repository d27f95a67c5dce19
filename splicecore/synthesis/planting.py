"""Would a splice show in this photo? Plants some in copies of it, and runs the check on them."""

import functools
from dataclasses import dataclass, replace

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box, bounding_box
from splicecore.base.grids import blur
from splicecore.checking.finding import Finding
from splicecore.checking.picture import check_for_pastes
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.messages import Message
from splicecore.synthesis.composites import blob_mask, mirrored_out, paste, random_crop
from splicecore.synthesis.examples import StockPhoto, load_stock
from splicecore.synthesis.resaving import saver_like

SHARES = (0.01, 0.02, 0.04, 0.07, 0.12)
"""Each trial's patch, as a part of the photo that it is planted in."""
_MISFITS = (4.0, 12.0, 1.5, 1.5, 0.7)
"""For each trial, the coarsest detail that its patch brings along, in thousandths of the photo's
side. What is coarser stays the photo's own, since people choose a piece that suits its place."""
LEAST_COVER = 0.25
"""A patch is found when the check's regions cover this much of it."""

_SEED = 0
_PLACES_TRIED, _SOURCES_TRIED = 12, 12
_MAP_STEP = 8
_FEATHER = 3.0  # In thousandths of the photo's side.


@dataclass(frozen=True)
class Trial:
    box: Box
    """Round the patch, in the picture's pixels."""
    share: float
    """The patch's part of the whole picture."""
    found: bool


def planting_test(photo: Photo, data: bytes, finding: Finding) -> list[Trial]:
    """One trial for each of `SHARES`. `data` is the photo's file, and `finding` its check."""
    planter, trials = Planter(photo, data, finding), []
    for number, share in enumerate(SHARES):
        copy, mask = planter.plant(number, share)
        result = check_for_pastes(copy, finding.panels if finding.panels_given else None).map
        found = result is not None and result.mask()[mask].mean() >= LEAST_COVER
        trials.append(Trial(bounding_box(mask), float(mask.mean()), bool(found)))
    return trials


def outlook(found: int) -> Message:
    """What it means that so many of the patches were found."""
    if found >= len(SHARES) - 1:
        return Message("planting-would-show")
    return Message("planting-might-show" if found > 1 else "planting-would-not-show")


class Planter:
    """Plants patches in a whole picture, before every save that its file and its pixels show."""

    def __init__(self, photo: Photo, data: bytes, finding: Finding) -> None:
        if finding.map is None:
            raise TooLittleEvidenceError(Message("planting-cannot-assess"))
        self._photo, self._panels, self._save = photo, finding.panels, saver_like(photo, data)
        # A patch belongs where the check looks and has found nothing so far.
        self._free = finding.map.scores(every=_MAP_STEP) < finding.map.scale.threshold
        donors = [_donor(stock) for stock in load_stock()]
        self._donors = [donor.rgb for donor in donors if donor.sha256 != photo.sha256]

    def plant(self, number: int, share: float) -> tuple[Photo, BoolArray]:
        """The copy, and where its patch is."""
        rng = np.random.default_rng([_SEED, number])
        panel = self._panels[number % len(self._panels)]
        box, shape = max(
            (self._place(panel, share, rng) for _ in range(_PLACES_TRIED)), key=self._room
        )
        rgb = self._photo.rgb.copy()
        under = rgb[box.slices]
        unit = (panel.width * panel.height) ** 0.5 / 1000
        patch = _with_detail_of(self._likest(under, rng), under, max(_MISFITS[number] * unit, 0.5))
        if not np.ptp(under[::4, ::4], axis=2).any():  # Colour alone would give the patch away.
            patch = np.repeat(cv2.cvtColor(patch, cv2.COLOR_RGB2GRAY)[..., None], 3, axis=2)
        rgb[box.slices] = paste(under, patch, shape, _FEATHER * unit)
        mask = np.zeros(rgb.shape[:2], bool)
        mask[box.slices] = shape
        return replace(self._save(rgb), transparent=self._photo.transparent), mask

    def _place(self, panel: Box, share: float, rng: np.random.Generator) -> tuple[Box, BoolArray]:
        """A box within the panel, and a patch's shape within that box."""
        side = (2.6 * share * panel.width * panel.height) ** 0.5
        width, height = (min(round(side), length) for length in panel[2:])
        left = panel.left + int(rng.integers(panel.width - width + 1))
        top = panel.top + int(rng.integers(panel.height - height + 1))
        margin = min(width, height) // 12
        shape = blob_mask((height - 2 * margin, width - 2 * margin), 0.5, rng)
        return Box(left, top, width, height), np.pad(shape, margin)

    def _room(self, place: tuple[Box, BoolArray]) -> float:
        left, top, width, height = (length // _MAP_STEP for length in place[0])
        return min(float(self._free[top : top + height + 1, left : left + width + 1].mean()), 0.95)

    def _likest(self, under: ByteArray, rng: np.random.Generator) -> ByteArray:
        """A forger picks a source that suits the place: here, one with like colours and detail."""
        shape = under.shape[0], under.shape[1]
        donors = [mirrored_out(donor, shape) for donor in self._donors]
        crops = [random_crop(donors[n % len(donors)], shape, rng) for n in range(_SOURCES_TRIED)]
        wanted = _look(under)
        return np.ascontiguousarray(min(crops, key=lambda crop: np.abs(_look(crop) - wanted).sum()))


def _with_detail_of(donor: ByteArray, under: ByteArray, reach: float) -> ByteArray:
    difference = donor.astype(np.float32) - under
    return np.asarray((donor - blur(difference, reach)).round().clip(0, 255), np.uint8)


def _look(rgb: ByteArray) -> FloatArray:
    sample = rgb[::4, ::4].astype(np.float32)
    detail = np.abs(np.diff(sample, axis=1)).mean()
    return np.append(np.log(sample.mean(axis=(0, 1)) + 30), 2 * np.log(detail + 1))


@functools.cache
def _donor(stock: StockPhoto) -> Photo:
    return load_photo(stock.path)

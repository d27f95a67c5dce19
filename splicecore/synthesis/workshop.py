"""The workshop's splice: an oval cut from one photo and pasted into another."""

from dataclasses import dataclass

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.imaging.encoding import encode
from splicecore.messages import Message
from splicecore.synthesis.composites import FEATHER, Treatment, paste, rescale

GRID = 16
"""A JPEG's blocks repeat every so many pixels, colour included."""
MAX_SIDE = 1600
"""Of a larger photo, a window this wide and high is used, at its own pixels."""
MIN_SIDE = 128

_MARGIN = 6  # between the oval and the edge of its box, for the feathering
_BLEND = 0.07  # the feathering of a blended edge, as a share of the piece's shorter side

Point = tuple[float, float]
Size = tuple[int, int]


@dataclass(frozen=True)
class Arrangement:
    window: Box
    """The part of the host that becomes the splice."""
    cut: Box
    """In the donor."""
    place: Box
    """In the host. It has the size of `cut` and lies within `window`."""
    blended: bool = False
    """Whether the piece fades into the host, or has a sharp edge."""


def require_room(size: Size) -> None:
    if min(size) < MIN_SIDE:
        raise TooLittleEvidenceError(Message("workshop-too-small", side=MIN_SIDE))


def lay_out(
    host: Size, donor: Size, cut_at: Point, paste_at: Point, extent: Point, blended: bool = False
) -> Arrangement:
    """Where the piece comes from and where it goes, moved as needed to lie on both photos.

    Sizes are (width, height). The two centres are shares of their photo's width and height, and
    `extent` is the piece's width and height as shares of the window's.
    """
    require_room(host)
    require_room(donor)
    window = _box_round(paste_at, np.minimum(host, MAX_SIDE).tolist(), host)
    window = window._replace(left=window.left // GRID * GRID, top=window.top // GRID * GRID)
    piece = np.clip(np.multiply(extent, window[2:]), 4 * _MARGIN, np.minimum(donor, window[2:]))
    size = piece.astype(int).tolist()
    inside = _box_round((np.multiply(paste_at, host) - window[:2]) / window[2:], size, window[2:])
    place = inside._replace(left=window.left + inside.left, top=window.top + inside.top)
    return Arrangement(window, _box_round(cut_at, size, donor), place, blended)


def splice(
    host: ByteArray, donor: ByteArray, arrangement: Arrangement, treatment: Treatment
) -> tuple[bytes, BoolArray]:
    """The spliced file, a JPEG or a PNG, and its true mask."""
    window, (left, top, width, height) = host[arrangement.window.slices], arrangement.place
    place = Box(left - arrangement.window.left, top - arrangement.window.top, width, height).slices
    layer, oval = window.copy(), np.zeros(window.shape[:2], np.uint8)
    layer[place] = donor[arrangement.cut.slices]
    centre = width // 2, height // 2
    feather = _BLEND * min(width, height) if arrangement.blended else FEATHER
    margin = max(_MARGIN, round(2 * feather))
    cv2.ellipse(oval[place], centre, [half - margin for half in centre], 0, 0, 360, (1,), -1)
    rgb = rescale(paste(window, layer, oval > 0, feather), treatment.scale)
    if treatment.quality is None:
        data = encode(rgb, "PNG", compress_level=1)
    else:
        data = encode(rgb, "JPEG", quality=treatment.quality)
    return data, treatment.apply_to_mask(oval > 0)


def overlap(score_map: ScoreMap, truth: BoolArray) -> tuple[float, float]:
    """The part of the true paste that the map marks by default, and that of everything else."""
    marked = score_map.mask()
    found, stray = (float(marked[part].mean()) if part.any() else 0.0 for part in (truth, ~truth))
    return found, stray


def _box_round(centre: Point, size: list[int], within: Size) -> Box:
    corner = np.multiply(centre, within) - np.divide(size, 2)
    left, top = corner.clip(0, np.subtract(within, size)).round().astype(int).tolist()
    return Box(left, top, *size)

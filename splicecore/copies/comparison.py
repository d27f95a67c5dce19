"""All that a page or a report shows of two copies. It holds neither photo."""

from dataclasses import dataclass, field

import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.printable import bare_name
from splicecore.copies.comparing import compare
from splicecore.copies.difference import Difference
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.matching import warping

_SIDE = 1400
_EMPTY = 232  # The grey where a copy shows nothing.
_HATCH = 14  # Pixels from one line to the next.
_MOST_MARGIN = 3  # How far the views reach beyond the first copy, in its own lengths.


@dataclass(frozen=True)
class Copy:
    name: str
    """The file's name alone, never its folder."""
    sha256: str
    width: int
    height: int
    format: str
    lossy: bool
    jpeg_quality: int | None
    is_thumbnail: bool = False
    """Whether it came out of the other copy's file."""


@dataclass(frozen=True, eq=False)
class Comparison:
    first: Copy
    second: Copy
    difference: Difference
    area: Box
    """What aligned views cover, in the first copy's pixels. It may reach beyond that copy."""
    views: tuple[ByteArray, ByteArray] = field(repr=False)
    """Both copies, aligned if they can be, and hatched where only one shows the picture."""


def compare_copies(
    name: str, photo: Photo, other_name: str, other: Photo, is_thumbnail: bool = False
) -> Comparison:
    difference = compare(photo, other)
    first, second = _copy(name, photo, False), _copy(other_name, other, is_thumbnail)
    if difference.alignment is None:
        views = _unaligned_view(photo), _unaligned_view(other)
        return Comparison(first, second, difference, warping.whole(photo.rgb), views)
    matrix = difference.alignment.matrix
    own, others = difference.pictures or (warping.whole(photo.rgb), warping.whole(other.rgb))
    both = boxes.around([own, warping.moved_box(others, matrix)])
    area = boxes.shared(both, boxes.grown(own, _MOST_MARGIN * max(own[2:]))) or own
    size = warping.fitted_size(area, _SIDE / max(area[2:]))
    to_view = warping.framing(area, size)
    shown = warping.covered(own, to_view, size), warping.covered(others, to_view @ matrix, size)
    views = (
        _view(photo, to_view, shown[0], shown[1]),
        _view(other, to_view @ matrix, shown[1], shown[0]),
    )
    return Comparison(first, second, difference, area, views)


def _copy(name: str, photo: Photo, is_thumbnail: bool) -> Copy:
    quality = photo.jpeg.quality if photo.jpeg else None
    coding = photo.format, photo.lossy, quality
    return Copy(bare_name(name), photo.sha256, photo.width, photo.height, *coding, is_thumbnail)


def _unaligned_view(photo: Photo) -> ByteArray:
    whole = warping.whole(photo.rgb)
    size = warping.fitted_size(whole, min(_SIDE / 2 / max(whole), 1))
    return warping.resized(photo.rgb, size)[0]


def _view(photo: Photo, matrix: FloatArray, shown: BoolArray, in_other: BoolArray) -> ByteArray:
    height, width = shown.shape
    view = hatch(warping.warped(photo.rgb, matrix, (width, height)), shown & ~in_other)
    view[~shown] = _EMPTY
    return view


def hatch(rgb: ByteArray, alone: BoolArray) -> ByteArray:
    """A copy of `rgb` that is darkened and hatched where `alone` is set."""
    view, (height, width) = rgb.copy(), alone.shape
    view[alone] = view[alone] // 4 * 3
    view[alone & (np.add.outer(np.arange(height), np.arange(width)) % _HATCH < 2)] = 150
    return view

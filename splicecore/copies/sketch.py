"""The little that is kept of a picture, to recognise its copies among many."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.copies.ranking import Worth
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import open_image
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.matching import warping
from splicecore.matching.alignment import find_alignments
from splicecore.matching.keypoints import Keypoints, find_keypoints
from splicecore.matching.refining import refine

KEYPOINTS = 128

_SEARCHED_SIDE = 208
_KEPT_SIDE = 320
_LEAST_SUPPORT = 0.4  # An edited copy keeps more than this, and a shared logo gives less.
_MOST_DRIFT = 0.1
_MOST_OF_A_COLLAGE = 0.7


@dataclass(frozen=True, eq=False)
class Sketch:
    """About 35 kB, whatever the photo's size."""

    sha256: str
    picture: bytes = field(repr=False)
    """A small grey JPEG, without any page or bars round the photo."""
    keypoints: Keypoints = field(repr=False)
    """In the pixels of `picture`."""
    is_collage: bool
    worth: Worth


def sketch_of(photo: Photo, panels: Sequence[Box]) -> Sketch:
    """The sketch of the part of `photo` that holds its `panels`."""
    # It loads Numba, which a process that only groups sketches can do without.
    from splicecore.copies.worth import worth_of

    box = boxes.around(panels)
    zoom = min(_KEPT_SIDE * np.sqrt(0.75 / boxes.area(box)), 4 * _KEPT_SIDE / max(box[2:]), 1)
    small, _ = warping.resized(photo.rgb[box.slices], warping.fitted_size(box, zoom))
    return Sketch(
        photo.sha256,
        encode(small[..., 1], "JPEG", quality=85),
        find_keypoints(small, _SEARCHED_SIDE, KEYPOINTS),
        len(panels) > 1,
        worth_of(photo, panels),
    )


def show_one_picture(one: Sketch, other: Sketch) -> bool:
    """Whether much of the two lies exactly alike, as in copies and not in second shots."""
    for alignment in find_alignments(one.keypoints, other.keypoints, most=1)[:1]:
        first, second = _pixels(one), _pixels(other)
        refined = refine(first, second, alignment.matrix, _KEPT_SIDE)
        if refined is None or refined.support < _LEAST_SUPPORT or refined.drift > _MOST_DRIFT:
            return False
        # A collage is no copy of each of its photos. It would join them in one group.
        areas = first[..., 0].size, second[..., 0].size / refined.alignment.scale**2
        is_part = min(areas) < _MOST_OF_A_COLLAGE * max(areas)
        return not (is_part and (one if areas[0] > areas[1] else other).is_collage)
    return False


def _pixels(sketch: Sketch) -> ByteArray:
    with open_image(sketch.picture) as image:
        return np.asarray(image.convert("RGB"))

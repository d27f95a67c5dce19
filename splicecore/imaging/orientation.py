"""Between a photo as shown and its pixels as stored, on which a JPEG's grid lies."""

from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from splicecore.base.arrays import FloatArray
from splicecore.base.grids import pad_to
from splicecore.imaging.photo import Photo

Array = TypeVar("Array", bound=NDArray[Any])

# For each EXIF orientation: whether to transpose the stored pixels, then flip rows, then columns.
_TURNS = {
    1: (False, False, False),
    2: (False, False, True),
    3: (False, True, True),
    4: (False, True, False),
    5: (True, False, False),
    6: (True, False, True),
    7: (True, True, True),
    8: (True, True, False),
}


def orientation_of(photo: Photo) -> int:
    return photo.jpeg.orientation if photo.jpeg else 1


def to_upright(stored: Array, orientation: int) -> Array:
    """A view of `stored` (rows, cols, ...) turned as the photo is shown."""
    transpose, flip_rows, flip_cols = _TURNS[orientation]
    turned: Any = stored.swapaxes(0, 1) if transpose else stored
    upright: Array = turned[:: -1 if flip_rows else 1, :: -1 if flip_cols else 1]
    return upright


def to_stored(upright: Array, orientation: int) -> Array:
    return to_upright(upright, {6: 8, 8: 6}.get(orientation, orientation))


def stored_photo(photo: Photo) -> Photo:
    """The photo as its file stores it.

    A turned copy is shared while anything uses it, and then freed, since it doubles the memory.
    """
    if photo.jpeg is None or photo.jpeg.orientation == 1:
        return photo
    in_use = photo.derived(_turned_copies)
    if (stored := in_use.get("stored")) is None:
        # Moving whole pixels is several times quicker than moving their bytes one by one.
        pixels = np.ascontiguousarray(to_stored(photo.rgb.view("V3"), photo.jpeg.orientation))
        coding = replace(photo.jpeg, orientation=1)
        stored = in_use["stored"] = replace(photo, rgb=pixels.view(np.uint8), jpeg=coding)
    return stored


def _turned_copies(_photo: Photo) -> WeakValueDictionary[str, Photo]:
    return WeakValueDictionary()


def upright_grid(grid: FloatArray, step: int, photo: Photo) -> tuple[FloatArray, tuple[int, int]]:
    """A grid that starts at the stored top left, made to cover the upright photo; its overhang."""
    orientation = orientation_of(photo)
    covering = [-(-length // step) for length in to_stored(photo.rgb, orientation).shape[:2]]
    upright = np.ascontiguousarray(to_upright(pad_to(grid, tuple(covering)), orientation))
    return upright, overhang_of(photo, step)


def overhang_of(photo: Photo, step: int) -> tuple[int, int]:
    """Pixels by which a grid of the stored pixels starts above and left of the upright photo."""
    _, flip_rows, flip_cols = _TURNS[orientation_of(photo)]
    return -photo.height % step * flip_rows, -photo.width % step * flip_cols

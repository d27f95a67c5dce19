"""The copies of a photo that circulate. Each keeps the mask of what was pasted in step with it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks import layouts
from splicecore.base.arrays import BoolArray
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.synthesis.composites import Treatment

Case = tuple[Photo, BoolArray | None]
"""A photo, and what was pasted into it; None if it is untouched, and blank if that is not known."""
Copy = Callable[[Photo, BoolArray | None, int], Case]
"""Makes a copy of a case. The number seeds any choice."""

_PHONE_HEIC = 55


def by_chat(photo: Photo, truth: BoolArray | None, _seed: int) -> Case:
    chat = Treatment(min(0.85, 1600 / max(photo.width, photo.height)), 75)
    return chat.apply(photo.rgb), None if truth is None else chat.apply_to_mask(truth)


def as_heic(photo: Photo, truth: BoolArray | None, _seed: int) -> Case:
    data = encode(photo.rgb, "HEIF", quality=_PHONE_HEIC, enc_params={"preset": "ultrafast"})
    return load_photo(data), truth


def in_a_post(photo: Photo, truth: BoolArray | None, seed: int) -> Case:
    return _opened(layouts.screenshot(photo.rgb, seed), truth)


def on_any_screen(photo: Photo, truth: BoolArray | None, seed: int) -> Case:
    layout = np.random.default_rng(seed).choice(list(layouts.SCREENS))
    return _opened(layouts.screenshot(photo.rgb, seed, str(layout)), truth)


def under_lettering(photo: Photo, truth: BoolArray | None, seed: int) -> Case:
    return _opened(layouts.captioned(photo.rgb, seed), truth)


def _changed(move: Callable[[Any], Any], kind: str, **settings: Any) -> Copy:
    def copy(photo: Photo, truth: BoolArray | None, _seed: int) -> Case:
        data = encode(np.ascontiguousarray(move(photo.rgb)), kind, **settings)
        return load_photo(data), None if truth is None else move(truth)

    return copy


SLIGHT: dict[str, Copy] = {
    "As PNG": _changed(np.asarray, "PNG", compress_level=1),
    "Mirrored": _changed(np.fliplr, "PNG", compress_level=1),
    "Cropped by 3 px": _changed(lambda plane: plane[3:-3, 3:-3], "PNG", compress_level=1),
    "Cropped, as JPEG 92": _changed(lambda plane: plane[3:-3, 3:-3], "JPEG", quality=92),
    "As WebP 90": _changed(np.asarray, "WEBP", quality=90),
}
"""Changes that should not change an answer."""


def _opened(staged: layouts.Staged, truth: BoolArray | None) -> Case:
    return load_photo(staged.data), None if truth is None else staged.carry(truth)

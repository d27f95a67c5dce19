"""The two reduced copies of a photo on which the search works, whatever the photo's size."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.geometry import Box
from splicecore.base.grids import blur
from splicecore.cells.saves import last_table
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes
from splicecore.layout.cutting import cut_out, on_saved_grid
from splicecore.matching import warping

_FINE_PIXELS, _COARSE_PIXELS = 1_100_000, 280_000
_OTHER_SIZE = 1.25  # A twin that is so much larger has finer detail than the other.
_FAINTEST = 0.1  # The variance of a texture that counts half, in grey levels squared.


@dataclass(frozen=True, eq=False)
class Reductions:
    """Twins are looked for and outlined in the coarse reduction, and compared in the fine one."""

    fine: ByteArray
    """RGB. It is the photo itself, up to about a megapixel."""
    fine_detail: FloatArray
    coarse: ByteArray
    """RGB."""
    coarse_detail: FloatArray
    texture: FloatArray
    """The coarse detail at an even strength, so that grain counts as much as edges do."""
    searched: BoolArray
    """Of the coarse reduction: all but logos and lettering."""
    to_fine: FloatArray
    """(3, 3), from the coarse reduction's pixels."""
    to_picture: FloatArray
    """(3, 3), from the coarse reduction's pixels."""
    jpeg_step: float
    """How coarsely the last JPEG save rounded the fine detail; 0 if that is not known."""
    effort: float
    """This photo's part of the work that one picture gets, up to 1."""

    @property
    def size(self) -> warping.Size:
        """Of the coarse reduction."""
        return self.coarse.shape[1], self.coarse.shape[0]

    def in_fine(self, matrix: FloatArray) -> FloatArray:
        """A move within the coarse reduction, as one within the fine reduction."""
        return np.asarray(self.to_fine @ matrix @ np.linalg.inv(self.to_fine))

    def texture_at(self, matrix: FloatArray) -> FloatArray:
        """For each pixel of the coarse reduction, the texture to which `matrix` leads from it."""
        texture = warping.fetched(self.texture, matrix, self.size)
        if warping.zoom_of(matrix) < _OTHER_SIZE:
            return texture
        shrunk = warping.warped(self.coarse, np.linalg.inv(matrix), self.size)
        return np.asarray(_evened(_detail(shrunk)) * (texture != 0))

    def fine_at(self, matrix: FloatArray, size: warping.Size) -> ByteArray:
        """A picture of `size` with the fine pixels to which `matrix` leads from it."""
        if warping.zoom_of(matrix) < _OTHER_SIZE:
            return warping.fetched(self.fine, matrix, size, cv2.INTER_CUBIC)
        return warping.warped(self.fine, np.linalg.inv(matrix), size)


def reductions_of(
    picture: Photo, panel: Box, overlays: Sequence[Box] = (), effort: float = 1
) -> Reductions:
    """Of the photo in `panel`. `effort`, up to 1, scales the reductions' greatest areas."""
    fine, from_panel = _at_most(picture.rgb[panel.slices], effort * _FINE_PIXELS)
    coarse, from_fine = _at_most(fine, effort * _COARSE_PIXELS)
    to_coarse = from_fine @ from_panel @ np.linalg.inv(warping.placing(panel))
    searched = np.ones(coarse.shape[:2], bool)
    for box in overlays:
        if part := boxes.shared(warping.moved_box(box, to_coarse), warping.whole(coarse)):
            searched[part.slices] = False
    detail = _detail(coarse)
    return Reductions(
        fine=fine,
        fine_detail=detail if fine.shape == coarse.shape else _detail(fine),
        coarse=coarse,
        coarse_detail=detail,
        texture=_evened(detail) * searched,
        searched=searched,
        to_fine=np.linalg.inv(from_fine),
        to_picture=np.linalg.inv(to_coarse),
        jpeg_step=picture.derived(_jpeg_step) * warping.zoom_of(from_panel),
        effort=effort,
    )


def _jpeg_step(picture: Photo) -> float:
    """The same for a JPEG and for a lossless copy of it, also a cropped or mirrored one."""
    table = cut_out(picture, picture.derived(on_saved_grid)).derived(last_table)
    return 0.0 if table is None else float(table[:4, :4].mean())


def _at_most(rgb: ByteArray, pixels: float) -> tuple[ByteArray, FloatArray]:
    zoom = (pixels / boxes.area(warping.whole(rgb))) ** 0.5
    if zoom >= 1:
        return np.ascontiguousarray(rgb), np.eye(3)
    return warping.resized(rgb, warping.fitted_size(warping.whole(rgb), zoom))


def _evened(detail: FloatArray) -> FloatArray:
    return np.asarray(detail / np.sqrt(cv2.blur(detail * detail, (7, 7)).clip(0) + _FAINTEST))


def _detail(rgb: ByteArray) -> FloatArray:
    smooth = blur(np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)), 0.7)
    return np.asarray(smooth - cv2.blur(smooth, (5, 5)))

"""Cuts a panel out of its picture, as a photo of its own."""

from dataclasses import replace

from splicecore.base.geometry import Box
from splicecore.cells.grid import CELL
from splicecore.cells.jpeg_lattice import grid_corner
from splicecore.imaging.orientation import overhang_of
from splicecore.imaging.photo import Photo
from splicecore.layout import boxes

_RIM = 3  # Pixels at a panel's edge, which resizing and hairline borders mix with the page.


def interior(photo: Photo, panel: Box) -> Box:
    """The panel without its rim, on the 8 px grid of the pixels as stored, where a JPEG's lies.

    A side on the picture's border stays there. A panel too small to trim is returned as it is.
    """
    left, top, right, bottom = boxes.corners(panel)
    above, beside = overhang_of(photo, CELL)
    left, right = _trimmed(left, right, photo.width, beside)
    top, bottom = _trimmed(top, bottom, photo.height, above)
    return boxes.between(left, top, right, bottom) if left < right and top < bottom else panel


def on_saved_grid(photo: Photo) -> Box:
    """The part of a lossless photo that starts on the grid of the JPEG that it was cut from."""
    left, top = (0, 0) if photo.lossy else grid_corner(photo.rgb)
    return boxes.between(left, top, photo.width, photo.height)


def cut_out(photo: Photo, box: Box) -> Photo:
    """The part of the photo in one of the boxes above. It keeps the file's coding."""
    if box == (0, 0, photo.width, photo.height):
        return photo
    transparent = None if photo.transparent is None else photo.transparent[box.slices]
    return replace(photo, rgb=photo.rgb[box.slices].copy(), transparent=transparent)


def _trimmed(start: int, stop: int, length: int, overhang: int) -> tuple[int, int]:
    if start > 0:
        start += _RIM + -(start + _RIM + overhang) % CELL
    if stop < length:
        stop -= _RIM + (stop - _RIM + overhang) % CELL
    return start, stop

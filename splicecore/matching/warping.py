"""Moving points and pixels by a 3×3 matrix. A pixel's centre has whole coordinates."""

import math
from typing import TypeVar, cast

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.geometry import Box

Array = TypeVar("Array", ByteArray, FloatArray)
Size = tuple[int, int]
"""Width and height."""


def whole(pixels: ByteArray) -> Box:
    return Box(0, 0, pixels.shape[1], pixels.shape[0])


def fitted_size(box: Box, zoom: float) -> Size:
    return max(round(box.width * zoom), 1), max(round(box.height * zoom), 1)


def framing(box: Box, size: Size) -> FloatArray:
    """The matrix that makes `box` fill a picture of `size`."""
    across, down = size[0] / box.width, size[1] / box.height
    left, top = (0.5 - box.left) * across - 0.5, (0.5 - box.top) * down - 0.5
    return np.array([[across, 0, left], [0, down, top], [0, 0, 1]])


def placing(box: Box) -> FloatArray:
    """The matrix from a box's own pixels to those of its picture."""
    return np.array([[1.0, 0, box.left], [0, 1, box.top], [0, 0, 1]])


def moved(points: FloatArray, matrix: FloatArray) -> FloatArray:
    """Where `matrix` takes points (n, 2) of x and y."""
    projected = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(projected[:, :2] / projected[:, 2:])


def corners(box: Box) -> FloatArray:
    """The outer corners (4, 2), clockwise from the top left."""
    steps = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    return np.asarray(steps * (box.width, box.height) + (box.left - 0.5, box.top - 0.5))


def moved_box(box: Box, matrix: FloatArray) -> Box:
    """The upright box round `box` once it is moved."""
    points = moved(corners(box), matrix) + 0.5
    left, top = map(round, points.min(axis=0).tolist())
    right, bottom = map(round, points.max(axis=0).tolist())
    return Box(left, top, max(right - left, 1), max(bottom - top, 1))


def zoom_of(matrix: FloatArray) -> float:
    """By how much `matrix` enlarges lengths, on average."""
    return math.sqrt(abs(np.linalg.det(matrix / matrix[2, 2])))


def resized(pixels: ByteArray, size: Size) -> tuple[ByteArray, FloatArray]:
    """The pixels at `size`, without aliasing, and the matrix that leads there."""
    matrix: FloatArray = np.eye(3)
    while pixels.shape[1] >= 2 * size[0] and pixels.shape[0] >= 2 * size[1]:
        # Exact halving is many times quicker than any other reduction.
        half = pixels.shape[1] // 2, pixels.shape[0] // 2
        even = pixels[: 2 * half[1], : 2 * half[0]]
        matrix = framing(whole(even), half) @ matrix
        pixels = np.asarray(cv2.resize(even, half, interpolation=cv2.INTER_AREA), np.uint8)
    method = cv2.INTER_AREA if size[0] < pixels.shape[1] else cv2.INTER_CUBIC
    result = np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)
    return result, framing(whole(pixels), size) @ matrix


def warped(pixels: ByteArray, matrix: FloatArray, size: Size) -> ByteArray:
    """A picture of `size` to which `matrix` takes the pixels. Their edges repeat outwards."""
    wanted = moved_box(Box(-2, -2, size[0] + 4, size[1] + 4), np.linalg.inv(matrix))
    left, top = np.clip(wanted[:2], 0, (pixels.shape[1] - 1, pixels.shape[0] - 1)).tolist()
    bottom, right = wanted.top + wanted.height, wanted.left + wanted.width
    part = pixels[top : max(bottom, top + 1), left : max(right, left + 1)]
    part, to_part = resized(part, fitted_size(whole(part), min(zoom_of(matrix), 1)))
    to_part = to_part @ np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]])
    rest = matrix @ np.linalg.inv(to_part)
    result = cv2.warpPerspective(part, rest, size, None, cv2.INTER_LINEAR, cv2.BORDER_REPLICATE)
    return np.asarray(result, np.uint8)


def fetched(values: Array, matrix: FloatArray, size: Size, method: int = cv2.INTER_LINEAR) -> Array:
    """For each pixel in a picture of `size`: the value to which affine `matrix` leads, or 0."""
    return cast(
        Array, cv2.warpAffine(values, matrix[:2], size, flags=method | cv2.WARP_INVERSE_MAP)
    )


def covered(box: Box, matrix: FloatArray, size: Size) -> BoolArray:
    """The pixels of a picture of `size` to which `matrix` takes `box`."""
    mask = np.zeros(size[::-1], np.uint8)
    outline = (moved(corners(box), matrix).clip(-1e6, 1e6) * 16).round().astype(np.int32)
    cv2.fillConvexPoly(mask, outline, (1,), shift=4)
    return mask > 0

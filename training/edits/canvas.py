"""A photo as an editor has it open, and what has been pasted into it so far."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from splicecore.base.arrays import ByteArray, FloatArray, IntArray
from splicecore.base.geometry import Box, bounding_box
from splicecore.base.guided_filter import guided_filter
from training.library.listing import Entry
from training.library.things import NO_KIND, Things


@dataclass(frozen=True, eq=False)
class Piece:
    """Pixels, and how opaque each is, from 0 to 1."""

    rgb: ByteArray
    alpha: FloatArray


@dataclass(eq=False)
class Canvas:
    entry: Entry
    rgb: ByteArray
    things: Things | None
    truth: ByteArray = field(init=False)
    """255 where the pixels are foreign."""

    def __post_init__(self) -> None:
        self.truth = np.zeros(self.rgb.shape[:2], np.uint8)

    @property
    def area(self) -> int:
        return self.truth.size

    @property
    def whole(self) -> Box:
        return Box(0, 0, *self.truth.shape[::-1])

    @property
    def zoom(self) -> float:
        """How much wider than usual an editor's brush is, for a large photo."""
        return float(max(self.area / 1e6, 1) ** 0.5)

    def subject(self) -> IntArray | None:
        """The logits of its figures together, or else of what draws the eye."""
        if self.things:
            for chosen in self.things.kinds != NO_KIND, self.things.salience > 1:
                if chosen.any():
                    return np.asarray(self.things.logits[chosen].max(axis=0))
        return None

    def overlap(self, piece: Piece, left: int, top: int) -> tuple[Box, Piece] | None:
        """The part of a piece with its corner here that lies on the canvas."""
        x, y = max(left, 0), max(top, 0)
        right = min(left + piece.rgb.shape[1], self.rgb.shape[1])
        bottom = min(top + piece.rgb.shape[0], self.rgb.shape[0])
        if min(right - x, bottom - y) < 8:
            return None
        part = Box(x - left, y - top, right - x, bottom - y).slices
        return Box(x, y, right - x, bottom - y), Piece(piece.rgb[part], piece.alpha[part])

    def lay(self, piece: Piece, box: Box) -> None:
        alpha = np.ascontiguousarray(piece.alpha, np.float32)
        self.rgb[box.slices] = cv2.blendLinear(piece.rgb, self.rgb[box.slices], alpha, 1 - alpha)
        self.truth[box.slices][alpha > 0.45] = 255


def box_of(logits: IntArray, shape: tuple[int, ...], margin: int = 4) -> Box:
    """The box of a thing in a picture of `shape`, with a margin in steps of its coarse outline."""
    left, top, width, height = bounding_box(logits > 0)
    sides = np.clip(
        [left - margin, top - margin, left + width + margin, top + height + margin], 0, len(logits)
    )
    left, top, right, bottom = map(int, sides * (shape[1::-1] * 2) // len(logits))
    return Box(left, top, right - left, bottom - top)


def matte(logits: IntArray, shape: tuple[int, ...], box: Box, pixels: ByteArray) -> FloatArray:
    """How much each of `pixels`, which show `box` at any scale, belongs to the thing."""
    height, width = pixels.shape[:2]
    across, down = len(logits) / shape[1], len(logits) / shape[0]
    step_x, step_y = across * box.width / width, down * box.height / height
    to_coarse = np.array(
        [
            [step_x, 0, box.left * across + step_x / 2 - 0.5],
            [0, step_y, box.top * down + step_y / 2 - 0.5],
        ]
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    fine = cv2.warpAffine(
        logits.astype(np.float32), to_coarse, (width, height), None, flags, cv2.BORDER_REPLICATE
    )
    rough = np.clip(fine / 24 + 0.5, 0, 1).astype(np.float32)
    radius = max(round(1.1 / step_x), 2)
    return guided_filter(rough, pixels, radius, max(radius // 2, 1))

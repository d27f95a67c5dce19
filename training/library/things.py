"""The outlines of the things in one photo, as they are kept on disk."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray, IntArray

NO_KIND, PERSON = 0, 1


@dataclass(frozen=True, eq=False)
class Things:
    logits: IntArray
    """(things, side, side) over the whole photo, positive inside each thing."""
    meanings: FloatArray
    """(things, d), of unit length, and near each other for like things."""
    salience: FloatArray
    """(things,): above 1 for what draws the eye, and well below for sky, walls and ground."""
    kinds: IntArray
    """(things,): COCO's class of a figure, which is a whole person, animal or object.

    The others have `NO_KIND`. Many of those are only a part of something.
    """
    hidden: FloatArray
    """(things,): the share of a figure that other figures seem to stand in front of."""
    heads: FloatArray
    """(heads, 4): a person's number, and the head's x, y and radius in the photo's widths."""
    poses: FloatArray
    """(heads, e), of unit length, and near each other for heads that are turned and lit alike."""
    scene: FloatArray
    """(d,): the meaning of the whole photo."""

    @classmethod
    def load(cls, path: Path) -> "Things":
        with np.load(path) as file:
            return cls(**file)


def head_of(person: BoolArray) -> tuple[int, int, float]:
    """The x, y and radius of the largest circle inside a person that lies at the top."""
    depth = cv2.distanceTransform(np.pad(person, 1).view(np.uint8), cv2.DIST_L2, 5)[1:-1, 1:-1]
    below_top = np.arange(len(person))[:, None] - person.any(axis=1).argmax()
    y, x = divmod(int(np.where(below_top <= 1.3 * depth, depth, 0).argmax()), person.shape[1])
    return x, y, float(depth[y, x])

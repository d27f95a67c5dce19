"""The scene cue: parts that do not belong with the rest in light, sharpness and outline.

It looks at the whole picture, much reduced, so it needs no camera grain and outlasts shrinking and
compression. The fusion network weighs it against the other cues.
"""

from collections.abc import Mapping

import cv2
import numpy as np
from scipy.special import expit

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.scoremap import Scale
from splicecore.cells.blocks import BlockGrid
from splicecore.checking.cue import Cue, Reading, log_odds, odds_channels
from splicecore.imaging.orientation import orientation_of, to_stored, to_upright
from splicecore.imaging.photo import Photo
from splicecore.runtime.networks import load_network

INPUTS = {"pixels": ["red", "green", "blue"]}
PATCH = 14
PATCHES = 800
_CLOSER_PATCHES = 1900  # Of 1,300, this and 2,800, it found the most.
_FEWEST_PATCHES = 4


def overview(rgb: ByteArray, patches: int = PATCHES) -> ByteArray:
    """`rgb` resized to about so many whole patches."""
    height, width = rgb.shape[:2]
    scale = (patches / (height * width)) ** 0.5
    size = [max(round(side * scale), _FEWEST_PATCHES) * PATCH for side in (width, height)]
    how = cv2.INTER_AREA if scale * PATCH < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(rgb, size, interpolation=how), np.uint8)


def scene_logits(small: ByteArray, mirrored: bool = False) -> FloatArray:
    """Of an upright overview: the log odds (2, rows, cols) of a pasted area, and of its outline.

    The network is shown the brighter side on the right, or on the left if `mirrored`. Either way,
    a mirrored copy gets the same answer.
    """
    columns = small.sum(axis=(0, 2), dtype=np.int64)
    is_brighter_right = (columns - columns[::-1]) @ np.arange(len(columns)) >= 0
    way = 1 if is_brighter_right != mirrored else -1
    pixels = small[:, ::way].transpose(2, 0, 1)[None].astype(np.float32)
    return load_network("scene", INPUTS)(pixels=pixels)[0, :, :, ::way]


def measure(photo: Photo, grid: BlockGrid) -> Reading:
    return _reading(*_on_blocks(photo, grid, PATCHES, mirrored=False))


def measure_again(photo: Photo, grid: BlockGrid, first: Mapping[str, FloatArray]) -> Reading:
    """The mean with a closer, mirrored view. Two views seldom take the same thing for pasted."""
    area, outline = _on_blocks(photo, grid, _CLOSER_PATCHES, mirrored=True)
    return _reading(
        (area + log_odds(first, "area")) / 2, (outline + log_odds(first, "outline")) / 2
    )


def _on_blocks(photo: Photo, grid: BlockGrid, patches: int, mirrored: bool) -> list[FloatArray]:
    turn = orientation_of(photo)  # The network knows which way up things stand.
    logits = scene_logits(to_upright(overview(grid.reduced, patches), turn), mirrored)
    return [grid.from_map(to_stored(plane, turn)) for plane in logits]


def _reading(area: FloatArray, outline: FloatArray) -> Reading:
    return Reading(odds_channels(area=area, outline=outline), display=expit(area))


CUE = Cue(
    key="scene",
    scale=Scale(low=0.1, high=1.0, threshold=np.inf),
    channels=("area_odds", "area_chance", "outline_odds", "outline_chance"),
    measure=measure,
    measure_again=measure_again,
    sees_only_scene=True,
    smoothing=0.5,
)

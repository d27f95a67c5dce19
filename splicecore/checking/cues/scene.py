"""The scene cue: parts that do not belong with the rest in light, sharpness and outline.

It looks at the whole picture, much reduced, so it needs no camera grain and outlasts shrinking and
compression. The fusion network weighs it against the other cues.
"""

import cv2
import numpy as np
from scipy.special import expit

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.scoremap import Scale
from splicecore.cells.blocks import BlockGrid
from splicecore.checking.cue import Cue, Reading, odds_channels
from splicecore.imaging.orientation import orientation_of, to_stored, to_upright
from splicecore.imaging.photo import Photo
from splicecore.runtime.networks import load_network

INPUTS = {"pixels": ["red", "green", "blue"]}
PATCH = 14
PATCHES = 800
_FEWEST_PATCHES = 4


def overview(rgb: ByteArray) -> ByteArray:
    """`rgb` resized to about `PATCHES` whole patches."""
    height, width = rgb.shape[:2]
    scale = (PATCHES / (height * width)) ** 0.5
    size = [max(round(side * scale), _FEWEST_PATCHES) * PATCH for side in (width, height)]
    how = cv2.INTER_AREA if scale * PATCH < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(rgb, size, interpolation=how), np.uint8)


def scene_logits(small: ByteArray) -> FloatArray:
    """Of an upright overview: the log odds (2, rows, cols) of a pasted area, and of its outline.

    The network is shown the brighter side on the right, so a mirrored copy gets the same answer.
    """
    columns = small.sum(axis=(0, 2), dtype=np.int64)
    way = 1 if (columns - columns[::-1]) @ np.arange(len(columns)) >= 0 else -1
    pixels = small[:, ::way].transpose(2, 0, 1)[None].astype(np.float32)
    return load_network("scene", INPUTS)(pixels=pixels)[0, :, :, ::way]


def measure(photo: Photo, grid: BlockGrid) -> Reading:
    turn = orientation_of(photo)  # The network knows which way up things stand.
    logits = scene_logits(to_upright(overview(grid.reduced), turn))
    area, outline = (grid.from_map(to_stored(plane, turn)) for plane in logits)
    return Reading(odds_channels(area=area, outline=outline), display=expit(area))


CUE = Cue(
    key="scene",
    scale=Scale(low=0.1, high=1.0, threshold=np.inf),
    channels=("area_odds", "area_chance", "outline_odds", "outline_chance"),
    measure=measure,
    sees_only_scene=True,
    smoothing=0.5,
)

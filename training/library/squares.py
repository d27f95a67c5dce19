"""Squares of pictures at the sizes that circulate, to learn a diffusion decoder's trace from."""

import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.grids import mirrored_out
from splicecore.synthesis.composites import random_crop
from training.edits.chance import Rng

SIDE = 384
DECODERS = ("sd-vae-ft-mse", "sdxl-vae", "sd-vae-ft-ema")
"""Stability AI's. A photo's round trip through each is prepared under that name."""


def detailed_square(rgb: ByteArray, rng: Rng) -> ByteArray:
    """The busier of two, since a blank sky teaches little."""
    rgb = mirrored_out(rgb, (SIDE, SIDE))
    squares = [random_crop(rgb, (SIDE, SIDE), rng) for _ in range(2)]
    return max(squares, key=lambda square: np.abs(np.diff(square[::8, :, 1].astype(int))).mean())

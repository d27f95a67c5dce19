"""The fusion network's channels that belong to no cue: how a block looks, and the file's quality.

They tell it how far a cue can be trusted in this block, and are never silenced.
"""

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.grids import blur, contrast
from splicecore.cells.blocks import BlockGrid
from splicecore.cells.saves import saves
from splicecore.cells.usable import survey
from splicecore.imaging.photo import Photo

CHANNELS = (
    *("brightness", "saturation", "coarse_texture", "middle_texture", "fine_texture"),
    *("near_contrast", "far_contrast", "local_colour", "texture_contrast"),
    *("without_grain", "clipped", "near_clipping", "jpeg_step", "block_size"),
)
DESCRIPTORS = {"look": 6}

_LOSSLESS_STEP = 0.5
_OTHER_LOSSY_STEP = 8.0


def channels(photo: Photo, grid: BlockGrid) -> dict[str, FloatArray]:
    colour = grid.colour
    lowest, highest = colour.min(axis=2), colour.max(axis=2)
    coarse, middle, fine = np.moveaxis(3 * grid.texture - 1.5, 2, 0)
    clipped = grid.from_cells(grid.stored.derived(survey).clipped.astype(np.float32))
    return {
        "brightness": 2 * colour.mean(axis=2) - 1,
        "saturation": 2 * (highest - lowest),
        "coarse_texture": coarse,
        "middle_texture": middle,
        "fine_texture": fine,
        "near_contrast": 2 * np.sqrt(contrast(colour, 1)),
        "far_contrast": 2 * np.sqrt(contrast(colour, 2)),
        "local_colour": 2 * np.sqrt(np.linalg.norm(colour - blur(colour, 1), axis=2)),
        "texture_contrast": 3 * contrast(grid.texture, 1),
        "without_grain": 1 - grid.fill,
        "clipped": np.sqrt(clipped / 32),
        "near_clipping": np.exp(-12 * lowest) + np.exp(-12 * (1 - highest)),
        "jpeg_step": np.full(grid.shape, np.log(_typical_step(photo)) / 2),
        "block_size": np.full(grid.shape, min(grid.pool, 3) - 1.0),
    }


def descriptors(grid: BlockGrid) -> dict[str, FloatArray]:
    return {"look": 5 * np.dstack([grid.colour, grid.texture])}


def _typical_step(photo: Photo) -> float:
    table = photo.derived(saves).shared_table
    if table is None:
        return _OTHER_LOSSY_STEP if photo.lossy else _LOSSLESS_STEP
    return float(table[:4, :4].mean())

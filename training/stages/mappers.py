"""What the two stages that train a `Mapper` share."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn.functional import interpolate

from splicecore.base.arrays import ByteArray
from splicecore.checking.cues.scene import INPUTS, PATCH
from training.fitting import as_batch
from training.networks.mapper import PRETRAINED, Mapper
from training.packing import write_packed
from training.workspace import Run

_STEP = 0.17
_TYPICAL = 16


def write_mapper(run: Run, stage: str, network: Mapper, typical: Sequence[ByteArray]) -> None:
    """As STAGE.onnx.gz. `typical` pictures, three or more, prepare and check the export."""
    rows, cols = (min(picture.shape[axis] for picture in typical) for axis in (0, 1))
    pixels = as_batch([picture[:rows, :cols, :3] for picture in typical[:_TYPICAL]])
    with torch.no_grad():
        network.cpu().finish(pixels)
        grid = np.ceil(np.max([picture.shape[:2] for picture in typical], axis=0) / PATCH)
        if (grid < network.places.shape[2:]).all():  # No finer table of places will be needed.
            network.places.data = interpolate(
                network.places, grid.astype(int).tolist(), mode="bilinear"
            )
        for part in network.patches, network.gather, network.near:
            part.weight.copy_(part.weight.bfloat16())  # As it was trained. That packs well.
        network.places.copy_(network.places.bfloat16())
    file = f"{stage}.onnx.gz"
    write_packed(network, run.models / file, INPUTS, pixels, _STEP)
    run.list_model(file, INPUTS, stage, f"Apache-2.0, as {PRETRAINED} is")

"""Trains the seam cue on crops of the pictures at their native pixels."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as entropy

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.grids import block_means
from splicecore.cells.grid import CELL
from splicecore.checking.cues.seams import INPUTS
from training import quantising
from training.edits.chance import Rng
from training.export import export_in_bytes
from training.fitting import as_batch, fit
from training.networks.seams import PRETRAINED, SeamNetwork
from training.precision import fast_floats
from training.stages.pictures import outline
from training.stages.scoring import summary
from training.workspace import Run, read_array

_BATCH = 16
_TYPICAL_PICTURES = 64


def perform(run: Run, folder: Path) -> None:
    pictures, counts = run.folder / "pictures", run.recipe.pictures
    torch.manual_seed(run.recipe.seed)
    network = SeamNetwork()
    network.load_pretrained()

    def predict(crops: list[ByteArray]) -> tuple[Tensor, Tensor]:
        with fast_floats():
            logits = network(as_batch([crop[..., :3] for crop in crops]))
        return logits, as_batch([_targets(crop[..., 3]) for crop in crops])

    def losses(rng: Rng, _progress: float) -> Iterator[Tensor]:
        numbers = rng.integers(counts.count, size=_BATCH)
        drawn = (read_array(pictures / "training", number, "crops") for number in numbers)
        logits, truth = predict([_turned(crops[rng.integers(len(crops))], rng) for crops in drawn])
        seams = entropy(logits[:, 0], truth[:, 0], weight=truth[:, 2])
        yield seams + 0.3 * entropy(logits[:, 1], truth[:, 1])

    def validate() -> dict[str, float]:
        maps: list[tuple[Tensor, Tensor]] = []
        for number in range(counts.held_out):
            logits, truth = predict(list(read_array(pictures / "held_out", number, "crops")))
            maps += zip(logits[:, 0], truth[:, 0], strict=True)
        return summary(maps)

    fit(network, losses, validate, run.recipe.seams, run.recipe.seed, folder)
    _export(network, pictures / "training", counts.count, run.models / "seams.onnx")
    run.list_model("seams.onnx", INPUTS, "seams", f"Apache-2.0, as {PRETRAINED} is")


def _export(network: SeamNetwork, pictures: Path, count: int, path: Path) -> None:
    numbers = range(min(count, _TYPICAL_PICTURES))
    crops = as_batch([read_array(pictures, n, "crops")[0, ..., :3] for n in numbers]).contiguous()
    quantise = partial(quantising.convolutions, [{"pixels": crop[None].numpy()} for crop in crops])
    network.to(memory_format=torch.contiguous_format)
    export_in_bytes(network, path, INPUTS, [[crops[:4]], [crops[:1, :, :72, :104]]], quantise)


def _turned(crop: ByteArray, rng: Rng) -> ByteArray:
    return np.rot90(crop, int(rng.integers(4)))[:: rng.choice([1, -1])]


def _targets(truth: ByteArray) -> FloatArray:
    """Per cell: whether a seam crosses it, its pasted share, and whether the first counts."""
    truth = np.ascontiguousarray(truth)
    planes = np.dstack([outline(truth, 3), truth / 255, outline(truth, 9)]).astype(np.float32)
    seam, pasted, near = np.moveaxis(block_means(planes, CELL), 2, 0)
    crossed = seam > 0.12
    return np.dstack([crossed, pasted, crossed | (near == 0)]).astype(np.float32)

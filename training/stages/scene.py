"""Trains the scene cue's adapters and head on the overviews of the pictures."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as entropy

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.checking.cues.scene import INPUTS, PATCH
from training import quantising
from training.edits.chance import Rng
from training.edits.looks import graded
from training.export import export_in_bytes
from training.fitting import as_batch, fit
from training.networks.scene import PRETRAINED, Adapted, SceneNetwork
from training.precision import FAST_FLOAT, fast_floats
from training.stages.pictures import outline, window_at
from training.stages.scoring import missed_overlap, summary, wrong_peak
from training.workspace import Run, read_array

_CROPS, _CROP_PATCHES = 8, 16
_WHOLE_PICTURES = 3
_WHOLE_FROM = 0.9
"""Crops are the cheaper lesson. The last steps show only whole pictures, as the check does."""


def perform(run: Run, folder: Path) -> None:
    pictures, counts = run.folder / "pictures", run.recipe.pictures
    torch.manual_seed(run.recipe.seed)
    network = SceneNetwork()
    network.load_pretrained()
    # These weights are tiny, and the rate that suits the adapters would wipe them out.
    network.patches.requires_grad_(False)
    for layer in network.modules():
        if isinstance(layer, Adapted):
            layer.frozen.to(FAST_FLOAT)

    def predict(batch: list[ByteArray]) -> tuple[Tensor, Tensor]:
        with fast_floats():
            logits = network(as_batch([one[..., :3] for one in batch]))
        return logits, as_batch([_targets(one[..., 3]) for one in batch])

    def losses(rng: Rng, progress: float) -> Iterator[Tensor]:
        whole = progress > _WHOLE_FROM or rng.random() < 0.05
        numbers = rng.integers(counts.count, size=_WHOLE_PICTURES if whole else _CROPS)
        drawn = [read_array(pictures / "training", number, "overview") for number in numbers]
        if whole:
            batches = [[_varied(picture, rng)] for picture in drawn]
        else:
            batches = [[_varied(_crop(picture, rng), rng) for picture in drawn]]
        for batch in batches:
            yield _loss(*predict(batch)) / len(batches)

    def validate() -> dict[str, float]:
        numbers = range(counts.held_out)
        results = (
            predict([read_array(pictures / "held_out", number, "overview")]) for number in numbers
        )
        return summary([(logits[:, 0], truth[:, 0]) for logits, truth in results])

    fit(network, losses, validate, run.recipe.scene, run.recipe.seed, folder)
    network.merge_adapters()
    overviews = (read_array(pictures / "training", n, "overview")[..., :3] for n in range(2))
    examples = [
        [as_batch([rgb, rgb[::-1]][: 2 - n])[..., : -PATCH * (n + 1)]]
        for n, rgb in enumerate(overviews)
    ]
    export_in_bytes(network, run.models / "scene.onnx", INPUTS, examples, quantising.linear_layers)
    run.list_model("scene.onnx", INPUTS, "scene", f"Apache-2.0, as {PRETRAINED} is")


def _loss(logits: Tensor, truth: Tensor) -> Tensor:
    area = logits[:, 0], truth[:, 0]
    by_place = entropy(*area) + entropy(logits[:, 1], truth[:, 1])
    return by_place + 0.3 * missed_overlap(*area) + 0.06 * wrong_peak(*area)


def _crop(picture: ByteArray, rng: Rng) -> ByteArray:
    side = _CROP_PATCHES * PATCH
    spots = outline(picture[..., 3], 5) * np.uint8(rng.random() < 0.85)
    if (short := side - min(spots.shape)) > 0:
        picture = np.pad(picture, [(0, short), (0, short), (0, 0)], "symmetric")
        spots = np.pad(spots, (0, short))
    return picture[window_at(spots, (side, side), rng)]


def _varied(picture: ByteArray, rng: Rng) -> ByteArray:
    picture = picture[:, :: rng.choice([1, -1])].copy()
    if rng.random() < 0.3:
        picture[..., :3] = graded(np.ascontiguousarray(picture[..., :3]), 0.5, rng)
    return picture


def _targets(truth: ByteArray) -> FloatArray:
    """The pasted share of each half patch, and whether an outline crosses it."""
    planes = np.dstack([truth / 255, outline(np.ascontiguousarray(truth), 7)]).astype(np.float32)
    size = truth.shape[1] * 2 // PATCH, truth.shape[0] * 2 // PATCH
    shares = cv2.resize(planes, size, interpolation=cv2.INTER_AREA)
    return np.asarray(np.minimum(shares * np.array([1, 2]), 1), np.float32)

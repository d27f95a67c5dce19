"""Trains the scene cue's adapters and head on the overviews of the pictures."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.functional import binary_cross_entropy_with_logits as entropy

from splicecore.base.arrays import ByteArray
from splicecore.checking.cues.scene import PATCH
from splicecore.synthesis.composites import mirrored_out, random_crop
from training.edits.chance import Rng, log_uniform, one_of
from training.edits.looks import graded
from training.fitting import Lessons, fit
from training.networks.mapper import Mapper, logits_of
from training.stages.mappers import write_mapper
from training.stages.scoring import missed_overlap, summary, wrong_peak
from training.workspace import Run, read_array

_WINDOWS = (24, 30), (24, 30), (20, 36), (30, 24)
"""In patches. The pictures of one step share one, which is nearly a whole overview."""
_RANK = 48
_TRIES = 3
_OUTLINE = 7


def perform(run: Run, folder: Path) -> None:
    pictures, counts = run.folder / "pictures", run.recipe.pictures
    torch.manual_seed(run.recipe.seed)
    network = Mapper.pretrained(_RANK)
    held_out = [read_array(pictures / "held_out", n, "overview") for n in range(counts.held_out)]

    def losses(batch: Tensor) -> Iterator[Tensor]:
        yield loss(*logits_of(network, batch))

    drawn = partial(draw, pictures / "training", counts.count, run.recipe.scene.batch)
    validate = partial(validation, network, held_out)
    fit(
        network,
        Lessons(drawn, losses, run.jobs),
        validate,
        run.recipe.scene,
        run.recipe.seed,
        folder,
    )
    write_mapper(run, "scene", network, held_out)


def draw(folder: Path, count: int, batch: int, rng: Rng, _done: float) -> ByteArray:
    rows, cols = one_of(_WINDOWS, rng)
    windows = []
    for _ in range(batch):
        for number in rng.integers(count, size=_TRIES):
            picture = read_array(folder, number, "overview")
            if (picture.shape[0] > picture.shape[1]) == (rows > cols):
                break
        windows.append(_varied(picture, (rows * PATCH, cols * PATCH), rng))
    return np.stack(windows)


def loss(logits: Tensor, truth: Tensor) -> Tensor:
    """`wrong_peak` mines each untouched picture for the spot that looks the most pasted."""
    area, outline = _targets(truth)
    by_place = entropy(logits[:, 0], area) + entropy(logits[:, 1], outline)
    return (
        by_place + 0.3 * missed_overlap(logits[:, 0], area) + 0.08 * wrong_peak(logits[:, 0], area)
    )


def validation(network: Mapper, pictures: list[ByteArray]) -> dict[str, float]:
    results = (logits_of(network, picture[None]) for picture in pictures)
    return summary([(logits[:, 0], _targets(truth)[0]) for logits, truth in results])


def _varied(picture: ByteArray, shape: tuple[int, int], rng: Rng) -> ByteArray:
    """Shifted, mirrored and zoomed, so that no answer hangs on where the patches fall."""
    zoom = max(shape[0] / picture.shape[0], shape[1] / picture.shape[1])
    if zoom > 1 or rng.random() < 0.3:
        zoom = min(zoom * log_uniform(1, 1.2, rng), 1.35)
        zoomed = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
        picture = np.asarray(zoomed, np.uint8)
    picture = random_crop(mirrored_out(picture, shape), shape, rng)
    picture = np.asarray(cv2.flip(picture, 1), "u1") if rng.random() < 0.5 else picture.copy()
    if rng.random() < 0.3:
        picture[..., :3] = graded(picture[..., :3].copy(), 0.5, rng)
    return picture


def _targets(truth: Tensor) -> tuple[Tensor, Tensor]:
    """The pasted share of each half patch, and whether an outline crosses it."""
    inside = (truth > 127).float()
    grown, shrunk = (
        functional.max_pool2d(x, _OUTLINE, 1, _OUTLINE // 2) for x in (inside, -inside)
    )
    area, outline = (functional.avg_pool2d(x, PATCH // 2) for x in (truth / 255, grown + shrunk))
    return area[:, 0], (2 * outline[:, 0]).clamp(max=1)

"""Trains the network that reads a diffusion decoder's trace in a picture's own pixels."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch import Tensor
from torch.nn import functional

from splicecore.base.arrays import ByteArray
from splicecore.detectors.generated.tiles import NETWORK
from training.fitting import Lessons, fit
from training.generated.tiles import UNKNOWN, Tiles, paired_tiles
from training.networks.mapper import Mapper, logits_of
from training.stages.mappers import write_mapper
from training.workspace import Run

_RANK = 64
_HELD_OUT = 0.03
_DOUBT = 0.02
"""Of every label. It keeps the network from growing ever surer of the decoders that it knows."""


def perform(run: Run, folder: Path) -> None:
    torch.manual_seed(run.recipe.seed)
    network = Mapper.pretrained(_RANK)
    tiles, held_out = supply(run)

    def losses(batch: Tensor) -> Iterator[Tensor]:
        yield loss(*logits_of(network, batch))

    lessons = Lessons(partial(tiles.draw, run.recipe.decoder.batch), losses, run.jobs)
    validate = partial(validation, network, held_out)
    fit(network, lessons, validate, run.recipe.decoder, run.recipe.seed, folder)
    write_mapper(run, NETWORK, network, list(held_out))


def supply(run: Run) -> tuple[Tiles, ByteArray]:
    """The tiles to learn from, and pairs of tiles from other photos."""
    paths = sorted(run.shelf("cues", "fusion").round_trips, key=lambda path: path.name)
    apart = max(round(_HELD_OUT * len(paths)), 2)
    rng = np.random.default_rng(run.recipe.seed)
    held_out = np.concatenate([paired_tiles(np.load(path)["pair"], rng) for path in paths[:apart]])
    return Tiles(paths[apart:], run.folder / "squares", run.recipe.squares.count), held_out


def loss(logits: Tensor, truth: Tensor) -> Tensor:
    """The first plane learns from round trips alone, and the second from generated pictures too."""
    drawn = functional.adaptive_avg_pool2d((truth > 0).float(), logits.shape[2:])
    target = (_DOUBT + (1 - 2 * _DOUBT) * drawn).expand_as(logits)
    weight = torch.ones_like(logits)
    weight[:, 0] = (truth[:, 0, :1, :1] != UNKNOWN).float()
    return functional.binary_cross_entropy_with_logits(logits, target, weight)


def validation(network: Mapper, pairs: ByteArray) -> dict[str, float]:
    scores = logits_of(network, pairs)[0][:, 0].mean(dim=(1, 2)).cpu()
    return {"auc": float(roc_auc_score(np.arange(len(pairs)) % 2, scores))}

"""The training loop that all networks share, with checkpoints and validation."""

import io
import json
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from tqdm import tqdm

from splicecore.batch.outputs import write_whole
from training.recipe import Schedule

_SECONDS_PER_CHECKPOINT = 60
_VALIDATIONS = 6
_WARM_UP_STEPS = 60
_FEWEST_ROWS = 8  # A layer with fewer outputs gives the logits.


Losses = Callable[[np.random.Generator, float], Iterable[Tensor]]
"""The parts of one step's loss, from a random source and the share of the steps that are done."""


def as_batch(pictures: Sequence[NDArray[Any]]) -> Tensor:
    """Floats (n, planes, rows, cols) from pictures (rows, cols, planes)."""
    return torch.from_numpy(np.stack(pictures)).float().permute(0, 3, 1, 2)


def fit(
    network: nn.Module,
    losses: Losses,
    validate: Callable[[], dict[str, float]],
    schedule: Schedule,
    seed: int,
    folder: Path,
) -> None:
    """Trains `network`, going on from the checkpoint in `folder` if there is one.

    Each step's batch follows from its number, so a resumed run ends where an unbroken one does.
    """
    trained = {name: value for name, value in network.named_parameters() if value.requires_grad}
    optimisers = _optimisers(list(trained.values()))
    checkpoint, first = folder / "checkpoint.pt", 0
    if checkpoint.exists():
        stored = torch.load(checkpoint)
        first = stored["step"]
        network.load_state_dict(network.state_dict() | stored["network"])
        for optimiser, state in zip(optimisers, stored["optimisers"], strict=True):
            optimiser.load_state_dict(state)

    saved, recent = time.monotonic(), []
    for step in tqdm(
        range(first, schedule.steps), folder.name, initial=first, total=schedule.steps, disable=None
    ):
        network.train()
        torch.manual_seed(seed + step)
        total = 0.0
        for loss in losses(np.random.default_rng([seed, step]), step / schedule.steps):
            loss.backward()
            total += loss.item()
        recent.append(total)
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        share = min((step + 1) / _WARM_UP_STEPS, 1, 1.5 * (1 - step / schedule.steps))
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = schedule.rate * share
            optimiser.step()
            optimiser.zero_grad(set_to_none=False)

        done = step + 1
        due = done * _VALIDATIONS // schedule.steps > step * _VALIDATIONS // schedule.steps
        if due:
            network.eval()
            with torch.no_grad():
                line = json.dumps({"step": done, "loss": float(np.mean(recent)), **validate()})
            with (folder / "metrics.jsonl").open("a", encoding="utf-8") as log:
                print(line, file=log)
            recent.clear()
        if due or time.monotonic() - saved > _SECONDS_PER_CHECKPOINT:
            file = io.BytesIO()
            changed = {
                name: value.detach()
                for name, value in (trained | dict(network.named_buffers())).items()
            }
            states = [optimiser.state_dict() for optimiser in optimisers]
            torch.save({"step": done, "network": changed, "optimisers": states}, file)
            write_whole(checkpoint, file.getvalue())
            saved = time.monotonic()
    network.eval()


def _optimisers(parameters: list[nn.Parameter]) -> list[torch.optim.Optimizer]:
    """Muon for matrices and kernels, where it needs half the steps of Adam; Adam for the rest."""
    matrices: list[Tensor] = []
    others: list[Tensor] = []
    for value in parameters:
        if value.ndim < 2 or len(value) <= _FEWEST_ROWS:
            others.append(value)
        else:
            matrices.append(_as_matrix(value))
    return [
        torch.optim.Muon(matrices, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0),
    ]


def _as_matrix(weight: nn.Parameter) -> Tensor:
    """A view of a kernel and its gradient with one row per output, which is what Muon takes."""
    if weight.ndim == 2:
        return weight
    weight.data = weight.data.contiguous(memory_format=torch.channels_last)
    weight.grad = torch.zeros_like(weight)
    matrix, gradient = (
        part.permute(0, 2, 3, 1).view(len(weight), -1) for part in (weight.data, weight.grad)
    )
    matrix.grad = gradient
    return matrix

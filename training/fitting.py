"""The training loop that all networks share, with checkpoints and validation."""

import io
import json
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.utils.data import DataLoader
from tqdm import tqdm

from splicecore.batch.outputs import write_whole
from training.precision import threads
from training.recipe import Schedule

_SECONDS_PER_CHECKPOINT = 60
_VALIDATIONS = 3
_WARM_UP_STEPS = 60
_FEWEST_ROWS = 8  # A layer with fewer outputs gives the logits.


Batch = TypeVar("Batch")


@dataclass(frozen=True)
class Lessons(Generic[Batch]):
    draw: Callable[[np.random.Generator, float], Batch]
    """One step's examples, from a random source and the share of the steps that are done.

    With several `jobs` it is called in other processes. Arrays arrive as tensors.
    """
    losses: Callable[[Batch], Iterable[Tensor]]
    """The parts of that step's loss."""
    jobs: int = 1
    split: Callable[[Batch], Iterable[Batch]] | None = None
    """Cuts a batch into pieces for `jobs` threads, which is quicker than sharing out each sum."""

    def learn(self, batch: Batch) -> Tensor:
        """Adds the batch's gradients to the network's, and gives its loss."""
        if self.split is None or self.jobs == 1:
            return self._learn(batch)
        return torch.stack(list(threads(self.jobs).map(self._learn, self.split(batch)))).sum()

    def _learn(self, piece: Batch) -> Tensor:
        parts = []
        for loss in self.losses(piece):
            loss.backward()
            parts.append(loss.detach())
        return torch.stack(parts).sum()


@dataclass(frozen=True)
class _Steps(Generic[Batch]):
    draw: Callable[[np.random.Generator, float], Batch]
    seed: int
    steps: int

    def __getitem__(self, step: int) -> Batch:
        return self.draw(np.random.default_rng([self.seed, step]), step / self.steps)


def as_batch(pictures: Sequence[NDArray[Any]]) -> Tensor:
    """Floats (n, planes, rows, cols) from pictures (rows, cols, planes)."""
    return torch.from_numpy(np.stack(pictures)).float().permute(0, 3, 1, 2)


def fit(
    network: nn.Module,
    lessons: Lessons[Any],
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
        stored = torch.load(checkpoint, map_location="cpu")
        first = stored["step"]
        network.load_state_dict(network.state_dict() | stored["network"])
        for optimiser, state in zip(optimisers, stored["optimisers"], strict=True):
            optimiser.load_state_dict(state)

    steps = range(first, schedule.steps)
    batches = DataLoader(
        _Steps(lessons.draw, seed, schedule.steps),
        batch_size=None,
        sampler=steps,
        num_workers=lessons.jobs - 1,
    )
    saved, recent = time.monotonic(), []
    for step, batch in zip(tqdm(steps, folder.name, disable=None), batches, strict=True):
        network.train()
        torch.manual_seed(seed + step)
        recent.append(lessons.learn(batch))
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
            with torch.inference_mode():
                line = json.dumps(
                    {"step": done, "loss": float(torch.stack(recent).mean()), **validate()}
                )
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

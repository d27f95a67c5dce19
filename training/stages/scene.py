"""Trains the scene cue's adapters and head on the overviews of the pictures.

Before each round but the first, the network goes over untouched pictures. The round then shows it
again and again the spots that it took for pasted.
"""

import json
from collections.abc import Iterator
from dataclasses import astuple, replace
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.functional import binary_cross_entropy_with_logits as entropy

from splicecore.base.arrays import ByteArray
from splicecore.base.grids import blur
from splicecore.batch.outputs import write_whole
from splicecore.checking.cues.scene import PATCH
from training.fitting import Lessons, fit
from training.networks.mapper import Mapper, logits_of
from training.precision import DEVICE, threads
from training.recipe import Schedule
from training.stages.mappers import write_mapper
from training.stages.scoring import missed_overlap, summary, wrong_peak
from training.windows import Mistake, Windows, with_outline
from training.workspace import Run, read_array

_RANK = 16
_KEPT = 0.75
"""Of the adapters. In full they fit the scripted edits better, and those by people worse."""
_MOST_SEARCHED, _MISTAKEN_SHARE = 7000, 0.3
_PIXELS_PER_PIECE = 140_000
_CELL = PATCH // 2


def perform(run: Run, folder: Path) -> None:
    pictures, counts, rounds = run.folder / "pictures", run.recipe.pictures, run.recipe.scene
    torch.manual_seed(run.recipe.seed)
    network = Mapper.pretrained(_RANK)
    held_out = [read_array(pictures / "held_out", n, "overview") for n in range(counts.held_out)]
    validate = partial(validation, network, held_out)

    def losses(batch: Tensor) -> Iterator[Tensor]:
        yield loss(*logits_of(network, batch)) * len(batch) / rounds.batch

    size = counts.count // (max(rounds.sets) + 1)
    for number, (steps, own_set) in enumerate(zip(rounds.steps, rounds.sets, strict=True), 1):
        own, numbers = folder / f"round-{number}", range(own_set * size, (own_set + 1) * size)
        own.mkdir(exist_ok=True)
        windows = Windows(pictures / "training", numbers, rounds.batch, mistakes=())
        if number > 1:
            windows = _with_mistakes(windows, network, own / "mistakes.json", run.jobs)
        lessons = Lessons(windows.draw, losses, run.jobs, _pieces if DEVICE == "cpu" else None)
        schedule = Schedule(steps, rounds.rate, rounds.batch)
        fit(network, lessons, validate, schedule, run.recipe.seed + number, own)
    network.damp(_KEPT)
    write_mapper(run, "scene", network, held_out)


def _pieces(batch: Tensor) -> list[Tensor]:
    """Small enough to stay in a processor's cache."""
    return list(batch.split(max(_PIXELS_PER_PIECE // batch[0, ..., 0].numel(), 1)))


def _with_mistakes(windows: Windows, network: Mapper, kept: Path, jobs: int) -> Windows:
    if not kept.exists():
        found = mistakes(network, windows, jobs)
        write_whole(kept, json.dumps([astuple(mistake) for mistake in found]).encode())
    return replace(windows, mistakes=[Mistake(*row) for row in json.loads(kept.read_bytes())])


def mistakes(network: Mapper, windows: Windows, jobs: int) -> list[Mistake]:
    """The strongest spots of those untouched pictures that look the most pasted."""

    def strongest_spot(number: int) -> tuple[Mistake, float] | None:
        picture = read_array(windows.folder, number, "overview")
        if picture[..., 3].any():
            return None
        with torch.inference_mode():
            logits, _ = logits_of(network, picture[None])
        odds = blur(logits[0, 0].cpu().numpy(), 1)
        row, col = divmod(int(odds.argmax()), odds.shape[1])
        return Mistake(number, row * _CELL, col * _CELL), float(odds.max())

    numbers = windows.numbers[:_MOST_SEARCHED]
    peaks = dict(filter(None, threads(jobs).map(strongest_spot, numbers)))
    ranked = sorted(peaks, key=peaks.__getitem__, reverse=True)
    return ranked[: round(_MISTAKEN_SHARE * len(ranked))]


def loss(logits: Tensor, truth: Tensor) -> Tensor:
    """`wrong_peak` mines each untouched window for the spot that looks the most pasted."""
    area, outline = _targets(truth)
    by_place = entropy(logits[:, 0], area) + entropy(logits[:, 1], outline)
    return (
        by_place + 0.3 * missed_overlap(logits[:, 0], area) + 0.08 * wrong_peak(logits[:, 0], area)
    )


def validation(network: Mapper, pictures: list[ByteArray]) -> dict[str, float]:
    results = (logits_of(network, with_outline(picture)[None]) for picture in pictures)
    return summary([(logits[:, 0], _targets(truth)[0]) for logits, truth in results])


def _targets(truth: Tensor) -> tuple[Tensor, Tensor]:
    """The pasted share of each half patch, and whether an outline crosses it."""
    area, outline = functional.avg_pool2d(truth / 255, _CELL).unbind(dim=1)
    return area, (2 * outline).clamp(max=1)

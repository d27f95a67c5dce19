"""Trains the network that fuses the cues' readings."""

from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as entropy

from splicecore.checking.inputs import INPUT_ORDER
from training.edits.chance import Rng, one_of
from training.export import export
from training.fitting import Lessons, fit
from training.networks.fusion import Fusion, FusionPair
from training.stages.readings import KINDS
from training.stages.scoring import missed_overlap, summary, wrong_peak
from training.workspace import Run, read_array

_SPLIT = len(INPUT_ORDER.channels), len(INPUT_ORDER.descriptors), 1, 1
_SILENCED, _SCENE_SILENCED = 0.1, 0.45
"""The scene gives most scripted edits away, and would leave the other cues little to learn."""


def perform(run: Run, folder: Path) -> None:
    torch.manual_seed(run.recipe.seed)
    pair = FusionPair(*(Fusion(len(INPUT_ORDER.channels)) for _ in range(2)))
    for number, (name, member) in enumerate(pair.named_children()):
        (folder / name).mkdir(exist_ok=True)
        _train(member, run, run.recipe.seed + number, folder / name)
    planes = _planes(run, "held_out", 0)
    examples = [torch.cat([planes, planes.flip(2)]), planes[:, :, :13, :18]]
    pair.to(memory_format=torch.contiguous_format)
    inputs = [example.contiguous().split(_SPLIT, 1)[:3] for example in examples]
    export(pair, run.models / "fusion.onnx", INPUT_ORDER.names, inputs)
    run.list_model("fusion.onnx", INPUT_ORDER.names, "fusion")


def _train(network: Fusion, run: Run, seed: int, folder: Path) -> None:
    def draw(rng: Rng, _done: float) -> list[Tensor]:
        numbers = rng.integers(run.recipe.readings.count, size=run.recipe.fusion.batch)
        return [_varied(_planes(run, one_of(KINDS, rng), number), rng) for number in numbers]

    def losses(pictures: list[Tensor]) -> Iterator[Tensor]:
        for planes in pictures:
            *inputs, truth = planes.split(_SPLIT, 1)
            first, second, final = network.stages(*inputs)
            by_block = 0.4 * entropy(first, truth) + 0.6 * entropy(second, truth)
            by_block += 0.4 * entropy(final, truth)
            whole = 0.25 * missed_overlap(second, truth) + 0.12 * wrong_peak(final, truth)
            yield (by_block + whole) / len(pictures)

    def validate() -> dict[str, float]:
        numbers = range(run.recipe.readings.held_out)
        pictures = (_planes(run, "held_out", number).split(_SPLIT, 1) for number in numbers)
        return summary([(network(*inputs), truth) for *inputs, truth in pictures])

    fit(network, Lessons(draw, losses), validate, run.recipe.fusion, seed, folder)


def _planes(run: Run, part: str, number: int) -> Tensor:
    planes = read_array(run.folder / "readings" / part, number, "planes")
    return torch.from_numpy(planes)[None].float()


def _varied(planes: Tensor, rng: Rng) -> Tensor:
    """Turned, and at times with cues silenced, as `check` does to say what a region rests on."""
    for cue in INPUT_ORDER.cues:
        if rng.random() < (_SCENE_SILENCED if cue.sees_only_scene else _SILENCED):
            channels, descriptors = INPUT_ORDER.planes_of(cue.key)
            planes[:, channels + [_SPLIT[0] + place for place in descriptors]] = 0
    planes = planes.flip([axis for axis in (2, 3) if rng.random() < 0.5])
    planes = planes.transpose(2, 3) if rng.random() < 0.5 else planes
    return planes.contiguous(memory_format=torch.channels_last)

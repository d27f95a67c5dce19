"""Trains the network that fuses the cues, on composites of the training cameras."""

from pathlib import Path

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm, trange

from splicecore.arrays import FloatArray
from splicecore.fusion.inputs import CHANNELS, JPEG_CHANNELS, gather
from splicecore.fusion.network import Tensor, forward
from splicecore.grids import block_means
from splicecore.survey import survey
from splicecore.trace.embedding import camera_trace
from splicecore.weights import Weights
from training.forgeries import random_picture
from training.processing import Scenes

# Picture shape, cells per block side, and share of the pictures.
KINDS = (
    ((256, 384), 1, 0.34),
    ((512, 512), 1, 0.33),
    ((704, 896), 1, 0.13),
    ((896, 1024), 2, 0.12),
    ((1152, 1536), 3, 0.06),
    ((1280, 1792), 4, 0.02),
)
STEPS = 14_000
BLOCKS_PER_STEP = 26_000


def make_pictures(paths: list[Path], trace: Weights, count: int, seed: int) -> list[FloatArray]:
    """For each kind, (pictures, rows, cols, planes): channels, descriptors, usable, truth.

    `trace` must not have been trained on these photos. On its own photos it ignores the scene far
    better than on new ones, and a network that learned from that would trust every difference.
    """
    rng = np.random.default_rng(seed)
    scenes = Scenes(paths, rng)
    stacks = []
    with tqdm(total=count, desc="composites") as progress:
        for shape, pool, share in KINDS:
            pictures: list[FloatArray] = []
            while len(pictures) < round(count * share):
                spliced = rng.random() < 0.55
                decoy = rng.random() < (0.15 if spliced else 0.35)
                photo, truth = random_picture(scenes, shape, rng, spliced, decoy)
                cells = photo.derived(survey)
                if (
                    cells.usable.mean() < 0.2
                    or cells.usable[cells.picture].size < cells.usable.size
                ):
                    continue
                inputs = gather(photo, camera_trace(photo, pool, trace))
                target = block_means(truth.astype(np.float32), 8 * pool)
                planes = [inputs.channels, inputs.descriptors, inputs.usable, target]
                pictures.append(np.dstack(planes).astype(np.float16))
                progress.update()
            stacks.append(np.stack(pictures))
    return stacks


class TorchOperations:
    """The network's operations with gradients. A layer's weights are made on its first use."""

    def __init__(self) -> None:
        self.parameters: dict[str, Tensor] = {}

    def layer(self, name: str, x: Tensor, width: int, side: int) -> Tensor:
        if f"{name}.weight" not in self.parameters:
            spread = (0.1 if width == 1 else 1) / np.sqrt(x.shape[-1] * side * side)
            weight = torch.randn(side, side, x.shape[-1], width) * spread
            self.parameters[f"{name}.weight"] = weight.requires_grad_()
            self.parameters[f"{name}.bias"] = torch.zeros(width, requires_grad=True)
        weight, bias = self.parameters[f"{name}.weight"], self.parameters[f"{name}.bias"]
        if side == 1:
            return functional.linear(x, weight[0, 0].T, bias)
        kernel = weight.permute(3, 2, 0, 1)
        return functional.conv2d(x.permute(0, 3, 1, 2), kernel, bias, padding=1).permute(0, 2, 3, 1)

    def relu(self, x: Tensor) -> Tensor:
        return x.relu()

    def halve(self, x: Tensor) -> Tensor:
        return functional.avg_pool2d(x.permute(0, 3, 1, 2), 2).permute(0, 2, 3, 1)

    def double(self, x: Tensor) -> Tensor:
        return functional.interpolate(x.permute(0, 3, 1, 2), scale_factor=2).permute(0, 2, 3, 1)

    def join(self, parts: list[Tensor]) -> Tensor:
        return torch.cat(parts, dim=-1)

    def belief(self, logits: Tensor) -> Tensor:
        return logits.detach().sigmoid()


def _loss(ops: TorchOperations, batch: Tensor) -> Tensor:
    truth = batch[..., -1:]
    first, second, final = forward(
        ops, batch[..., :CHANNELS], batch[..., CHANNELS:-2], batch[..., -2:-1]
    )
    entropy = functional.binary_cross_entropy_with_logits
    by_block = (
        0.4 * entropy(first, truth) + 0.6 * entropy(second, truth) + 0.4 * entropy(final, truth)
    )
    # Overlap makes a small splice count as much as a large one.
    belief, area = second.sigmoid(), truth.sum(dim=(1, 2, 3))
    overlap = 2 * (belief * truth).sum(dim=(1, 2, 3)) / (belief.sum(dim=(1, 2, 3)) + area + 1)
    spliced = (area > 0).float()
    # The verdict rests on the strongest spot: anywhere if untouched, else within the splice.
    candidates = final - 20 * (truth < 0.5) * spliced[:, None, None, None]
    strongest = candidates.flatten(1).topk(12).values.mean(dim=1).clamp(min=-8)
    by_picture = entropy(strongest, spliced, weight=1.5 - spliced)
    return by_block + 0.25 * (spliced * (1 - overlap)).mean() + 0.12 * by_picture


def train_fusion(stacks: list[FloatArray], seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    torch.manual_seed(seed)
    torch.set_num_threads(1)  # A second thread gains little, and would change the rounding.
    data = [torch.from_numpy(stack) for stack in stacks]
    blocks = np.array([stack[..., 0].size for stack in stacks])
    ops = TorchOperations()
    _loss(ops, data[0][:1].float())
    optimiser = torch.optim.AdamW(ops.parameters.values(), weight_decay=0.05, foreach=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, STEPS, pct_start=0.1)
    recent = 0.0
    for _ in (progress := trange(STEPS, desc="fusion")):
        pictures = data[rng.choice(len(data), p=blocks / blocks.sum())]
        count = round(BLOCKS_PER_STEP / pictures[0, ..., 0].numel())
        batch = pictures[rng.integers(len(pictures), size=count)]
        batch = batch.flip([axis for axis in (1, 2) if rng.random() < 0.5])
        batch = (batch.transpose(1, 2).contiguous() if rng.random() < 0.5 else batch).float()
        # The trace must also work alone: `check` tries that to say which cue a region rests on.
        for picture, draw in zip(batch, rng.random(count), strict=True):
            if draw < 0.15:
                picture[..., JPEG_CHANNELS] = 0
        loss = _loss(ops, batch)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(ops.parameters.values(), 0.5)
        optimiser.step()
        schedule.step()
        recent += (loss.item() - recent) / 200
        progress.set_postfix(loss=recent, refresh=False)
    return {name: value.detach().numpy() for name, value in ops.parameters.items()}

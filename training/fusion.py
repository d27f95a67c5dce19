"""Trains the network that fuses the cues, on composites of the training cameras."""

from pathlib import Path

import numpy as np
import torch
from joblib import Parallel, delayed
from torch.nn import functional
from tqdm import tqdm

from splicecore.base.arrays import FloatArray
from splicecore.base.grids import block_means
from splicecore.cells.usable import survey
from splicecore.detector.cues.camera_trace.embedding import camera_trace
from splicecore.detector.fusion import TWINS, forward
from splicecore.detector.inputs import CHANNELS, CUE_CHANNELS, gather
from splicecore.runtime.layers import Tensor
from splicecore.runtime.weights import Weights
from training.forgeries import random_picture
from training.layers import TorchOperations, fit
from training.processing import Scenes

# Picture shape, cells per block side, and share of the pictures.
KINDS = (
    ((256, 384), 1, 0.32),
    ((512, 512), 1, 0.3),
    ((704, 896), 1, 0.18),
    ((896, 1024), 2, 0.12),
    ((1152, 1536), 3, 0.06),
    ((1280, 1792), 4, 0.02),
)
STEPS = 9000
BLOCKS_PER_STEP = 26_000


def make_pictures(
    paths: list[Path], trace: Weights, seams: Weights, count: int, seed: int
) -> list[FloatArray]:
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
                decoy = rng.random() < (0.15 if spliced else 0.42)
                photo, truth = random_picture(scenes, shape, rng, spliced, decoy)
                cells = photo.derived(survey)
                if (
                    cells.grainy.mean() < 0.2
                    or cells.usable[cells.picture].size < cells.usable.size
                ):
                    continue
                inputs = gather(photo, camera_trace(photo, pool, trace), seams)
                target = block_means(truth.astype(np.float32), 8 * pool)
                planes = [inputs.channels, inputs.descriptors, inputs.usable, target]
                pictures.append(np.dstack(planes).astype(np.float16))
                progress.update()
            stacks.append(np.stack(pictures))
    return stacks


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


def _train_twin(stacks: list[FloatArray], name: str, seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    blocks = np.array([stack[..., 0].size for stack in stacks])

    def loss(ops: TorchOperations) -> Tensor:
        pictures = stacks[rng.choice(len(stacks), p=blocks / blocks.sum())]
        count = round(BLOCKS_PER_STEP / pictures[0, ..., 0].size)
        batch = torch.from_numpy(pictures[rng.integers(len(pictures), size=count)])
        batch = batch.flip([axis for axis in (1, 2) if rng.random() < 0.5])
        batch = (batch.transpose(1, 2).contiguous() if rng.random() < 0.5 else batch).float()
        # It must also work without a cue: `check` tries that to say which ones a region rests on.
        for channels in CUE_CHANNELS.values():
            batch[torch.from_numpy(rng.random(count) < 0.15), :, :, channels] = 0
        return _loss(ops, batch)

    return {f"{name}.{key}": value for key, value in fit(name, loss, STEPS, 2e-3, rng).items()}


def train_fusion(stacks: list[FloatArray], seed: int) -> Weights:
    first, second = Parallel(2, require="sharedmem")(
        delayed(_train_twin)(stacks, name, seed + n) for n, name in enumerate(TWINS)
    )
    return dict(first | second)

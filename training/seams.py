"""Learns the seam cue from small pictures, with and without part of a pasted piece's outline."""

from pathlib import Path

import cv2
import numpy as np
import torch
from tqdm import trange

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.grids import block_means
from splicecore.cells.grid import CELL
from splicecore.detector.cues.seams import forward, slopes, to_cells
from splicecore.runtime.layers import Tensor
from splicecore.runtime.weights import Weights
from splicecore.synthesis.composites import paste
from training.forgeries import FEATHERS, match_tone
from training.layers import TorchOperations, fit
from training.outlines import part_of_outline
from training.processing import (
    SCALES,
    Rng,
    Scenes,
    random_ending,
    random_jpeg,
    random_look,
    random_sharpening,
)

SIDE = 128
PICTURES = 50_000
STEPS = 14_000
BATCH = 12


def _crop(scenes: Scenes, side: int, rng: Rng) -> ByteArray:
    """The busier of two crops, since real outlines are what a seam must be told from."""
    shape = side, side
    which = scenes.pick(shape, rng, range(1) if rng.random() < 0.3 else range(1, len(SCALES)))
    crops = (scenes.crop(which, shape, rng) for _ in range(2))
    rgb = random_look(rng)(max(crops, key=lambda crop: crop[::8, ::8].std(axis=(0, 1)).sum()))
    if rng.random() < 0.15:
        rgb = random_sharpening(rng)(rgb)
    if which[1] and rng.random() < 0.3:
        rgb = random_jpeg(rng, scenes.tables, 68, 97)(rgb).rgb
    return rgb


def _picture(scenes: Scenes, rng: Rng) -> tuple[ByteArray, FloatArray]:
    """Pixels, and for each cell 1 if a seam crosses it, −1 if one passes close by, else 0."""
    scale, rescale, save = random_ending(rng, scenes.tables)
    pool = 2 if rng.random() < 0.1 else 1
    side = int(SIDE * pool / scale + 0.99)
    rgb, mask = _crop(scenes, side, rng), np.zeros((side, side), bool)
    if rng.random() < 0.6:
        zoom = rng.uniform(1, 1.6) if rng.random() < 0.25 else 1
        donor = _crop(scenes, int(side / zoom), rng)
        donor = np.asarray(cv2.resize(donor, (side, side), interpolation=cv2.INTER_CUBIC), np.uint8)
        mask = part_of_outline(donor, rng)
        if rng.random() < 0.25:
            donor = match_tone(donor, rgb, mask, rng)
        rgb = paste(rgb, donor, mask, rng.choice(FEATHERS))
    window = slice(SIDE * pool), slice(SIDE * pool)
    pasted = to_cells(rescale(mask.astype(np.uint8) * np.uint8(255))[window], pool) // 128
    seam = cv2.morphologyEx(pasted, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    crossed, near = (
        block_means(line.astype(np.float32), CELL)
        for line in (seam, cv2.dilate(seam, np.ones((9, 9), np.uint8)))
    )
    labels = np.where(crossed > 0.12, 1, -np.sign(near)).astype(np.float32)
    return to_cells(save(rescale(rgb)[window]).rgb, pool), labels


def train_seams(paths: list[Path], seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    scenes = Scenes(paths, rng)
    pictures = [_picture(scenes, rng) for _ in trange(PICTURES, desc="outlines")]

    def draw() -> tuple[FloatArray, FloatArray]:
        turns, way = int(rng.integers(4)), int(rng.choice([1, -1]))
        rgb, labels = pictures[rng.integers(len(pictures))]
        turned = np.ascontiguousarray(np.rot90(rgb, turns)[::way])
        return slopes(turned), np.rot90(labels, turns)[::way]

    def loss(ops: TorchOperations) -> Tensor:
        drawn = zip(*(draw() for _ in range(BATCH)), strict=True)
        inputs, labels = (torch.from_numpy(np.stack(part)) for part in drawn)
        return torch.nn.functional.binary_cross_entropy_with_logits(
            forward(ops, inputs)[..., 0], labels.clamp(min=0), weight=(labels >= 0).float()
        )

    return fit("seams", loss, STEPS, 2.5e-3, rng)

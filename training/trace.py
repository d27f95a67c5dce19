"""Learns the camera trace: windows with one history embed together, whatever they show."""

from pathlib import Path

import numpy as np
import torch
from tqdm import trange

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.cells.dct import ORDER
from splicecore.cells.usable import survey
from splicecore.detector.cues.camera_trace.features import FEATURES, block_sums, describe
from splicecore.runtime.layers import Tensor
from splicecore.runtime.weights import Weights
from training.processing import (
    Rng,
    Scenes,
    random_camera,
    random_development,
    random_ending,
    random_jpeg,
    random_look,
    random_sharpening,
)

VIEWS, WINDOWS = 32, 16
TILE, TILES = 80, 4
WIDTHS = (FEATURES, 192, 128, 32)
STEPS = 5000
TEMPERATURE = 0.1
INPUT_NOISE = 0.45
"""Added to the whitened features, so that the network cannot learn single photos by heart."""

_KINDS = {"native": 0.36, "resized": 0.1, "reshot": 0.32, "developed": 0.22}
_FINISHES = {"reshot": random_camera, "developed": random_development}
_LARGE = (480, 640)
_LOOK = 4
"""What a window shows, whatever its history: its mean colour and its coarse detail."""
_COARSE = (ORDER > 0) & (ORDER <= 2)


def _view(scenes: Scenes, rng: Rng) -> ByteArray:
    """A collage of unlike content with a single history.

    Its tiles come from one photo, or from many that were reduced until no camera shows in them.
    """
    tile = (TILE, TILE)
    kind = rng.choice(list(_KINDS), p=list(_KINDS.values()))
    if kind in ("native", "resized"):
        which = scenes.pick(_LARGE, rng, range(1) if kind == "native" else range(1, 4))
        tiles = [scenes.crop(which, tile, rng) for _ in range(TILES * TILES)]
    else:
        tiles = [scenes.stage(tile, rng, out_of_focus=0.3) for _ in range(TILES * TILES)]
    rgb = np.vstack([np.hstack(tiles[row::TILES]) for row in range(TILES)])
    rgb = _FINISHES.get(kind, random_look)(rng)(rgb)
    if rng.random() < 0.3:
        rgb = np.ascontiguousarray(rgb.swapaxes(0, 1))
    if kind not in _FINISHES and rng.random() < 0.15:
        rgb = random_sharpening(rng)(rgb)
    if rng.random() < {"native": 0.2, "developed": 0.45}.get(kind, 0.55):
        rgb = random_jpeg(rng, scenes.tables, 65, 98)(rgb).rgb
    if rng.random() < 0.6:
        rgb = np.roll(rgb, rng.integers(16, size=2), axis=(0, 1))
    return rgb


def _windows(scenes: Scenes, rng: Rng) -> FloatArray:
    """Features and looks (VIEWS, WINDOWS, ...) of views that share their last rescale and save.

    Telling them apart by the last save would be useless: a splice shares it with its host.
    """
    _, rescale, save = random_ending(rng, scenes.tables)
    features = np.empty((VIEWS, WINDOWS, FEATURES + _LOOK), np.float32)
    for view in features:
        while True:
            photo = save(rescale(_view(scenes, rng)))
            cells = survey(photo)
            if cells.grainy.mean() > 0.5:
                break
        sums = block_sums(photo.rgb, cells.grainy, 1)
        for window in view:
            while True:
                size = int(rng.choice([3, 3, 3, 4, 6, 7, 7, 10]))
                top, left = rng.integers(len(sums) - size + 1, size=2)
                area = slice(top, top + size), slice(left, left + size)
                total = sums[area].sum(axis=(0, 1))
                if total[-1] > size * size / 2:
                    break
            describe(total, window)
            coarse_detail = window[FEATURES - 64 : FEATURES][_COARSE].mean()
            window[FEATURES:] = *(cells.colour[area].mean(axis=(0, 1)) / 212), 2 * coarse_detail
    return features


def _whitening(features: FloatArray) -> FloatArray:
    """A transform that evens out the variation within views, which is the scene's doing."""
    spread = features.reshape(-1, FEATURES).std(axis=0) + 1e-3
    within = ((features - features.mean(axis=2, keepdims=True)) / spread).reshape(-1, FEATURES)
    variances, axes = np.linalg.eigh(within.T @ within / len(within))
    return np.asarray(axes / np.sqrt(variances + 0.05) @ axes.T / spread[:, None], np.float32)


def make_views(paths: list[Path], groups: int, seed: int) -> FloatArray:
    """Features and looks (groups, VIEWS, WINDOWS, ...) from the photos at `paths`."""
    rng = np.random.default_rng(seed)
    scenes = Scenes(paths, rng)
    return np.stack([_windows(scenes, rng) for _ in trange(groups, desc="views")])


def _balance(looks: Tensor, same_view: Tensor) -> Tensor:
    """Log weights for pairs from different views, which make them look as alike as true pairs do.

    Windows of one photo share their colours and textures too. Unweighted, that would be learned.
    """
    steps = (4 * torch.cdist(looks, looks)).long().clamp(max=7)
    true, false = (
        torch.bincount(steps[:, pairs].flatten(), minlength=8) + 1
        for pairs in (same_view.triu(1), ~same_view)
    )
    return (true / true.sum() * false.sum() / false).log()[steps] * ~same_view


def train_trace(views: FloatArray, seed: int) -> Weights:
    """The weights and biases of the embedding, fitted on the result of `make_views`."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    features, looks = views[..., :FEATURES], torch.from_numpy(views[..., FEATURES:].copy())
    mean, whitening = features.mean(axis=(0, 1, 2), dtype=float), _whitening(features)
    data = torch.from_numpy((features - mean.astype(np.float32)) @ whitening)

    layers = [torch.nn.Linear(*WIDTHS[i : i + 2]) for i in range(len(WIDTHS) - 1)]
    network = torch.nn.Sequential(layers[0], torch.nn.ReLU(), layers[1], torch.nn.ReLU(), layers[2])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=STEPS)
    per_view = 4
    view_of = torch.arange(VIEWS).repeat_interleave(per_view)
    itself = torch.eye(len(view_of), dtype=torch.bool)
    same_view = view_of[:, None] == view_of
    positive = (same_view & ~itself) / (per_view - 1)
    for _ in (progress := trange(STEPS, desc="camera trace")):
        groups = torch.randint(len(data), (8, 1, 1))
        windows = torch.rand(8, VIEWS, WINDOWS).argsort()[..., :per_view]
        chosen = groups, torch.arange(VIEWS)[:, None], windows
        batch = data[chosen].flatten(1, 2)
        embedded = torch.nn.functional.normalize(
            network(batch + INPUT_NOISE * torch.randn_like(batch)), dim=-1
        )
        likeness = (embedded @ embedded.mT / TEMPERATURE).masked_fill(itself, -1e4)
        likeness = likeness + _balance(looks[chosen].flatten(1, 2), same_view)
        loss = -(likeness.log_softmax(dim=-1) * positive).sum(dim=-1).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        progress.set_postfix(loss=loss.item(), refresh=False)

    weights = {}
    for index, layer in enumerate(layers):
        weights[f"weight{index}"] = layer.weight.detach().numpy().T
        weights[f"bias{index}"] = layer.bias.detach().numpy()
    weights["weight0"] = whitening @ weights["weight0"]
    weights["bias0"] = (weights["bias0"] - mean @ weights["weight0"]).astype(np.float32)
    return weights

"""Trains the camera trace: windows with one history embed together, whatever they show."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from splicecore.base.arrays import FloatArray
from splicecore.checking.cues.camera_trace.embedding import INPUTS
from splicecore.checking.cues.camera_trace.features import FEATURES
from training.edits.chance import Rng
from training.export import export
from training.fitting import Lessons, fit
from training.networks.trace import Trace
from training.stages.views import VIEWS, WINDOWS
from training.workspace import Run, read_array

_PER_VIEW = 4
_TEMPERATURE = 0.1
_INPUT_NOISE = 0.45
"""Added to the whitened features, so that the network cannot learn single photos by heart."""


def perform(run: Run, folder: Path) -> None:
    training, held_out = (
        np.stack([read_array(run.folder / "views" / part, n, "views") for n in range(count)])
        for part, count in (
            ("training", run.recipe.views.count),
            ("held_out", run.recipe.views.held_out),
        )
    )
    mean = torch.from_numpy(training[..., :FEATURES].mean(axis=(0, 1, 2), dtype=float)).float()
    whitening = torch.from_numpy(_whitening(training[..., :FEATURES]))
    torch.manual_seed(run.recipe.seed)
    network = Trace()

    def loss(views: Tensor, noise: float) -> Tensor:
        windows = views.flatten(1, 2)
        features = (windows[..., :FEATURES] - mean) @ whitening
        embedded = network(features + noise * torch.randn_like(features))
        return _contrastive(embedded, windows[..., FEATURES:])

    def draw(rng: Rng, _done: float) -> Tensor:
        groups = rng.integers(len(training), size=(run.recipe.trace.batch, 1, 1))
        windows = rng.random((len(groups), VIEWS, WINDOWS)).argsort()[..., :_PER_VIEW]
        return torch.from_numpy(training[groups, np.arange(VIEWS)[:, None], windows])

    def validate() -> dict[str, float]:
        return {"held_out_loss": float(loss(torch.from_numpy(held_out[:, :, :_PER_VIEW]), 0))}

    lessons = Lessons(draw, lambda views: [loss(views, _INPUT_NOISE)])
    fit(network, lessons, validate, run.recipe.trace, run.recipe.seed, folder)
    with torch.no_grad():  # The first layer takes the whitening over.
        network.first.weight.copy_(network.first.weight @ whitening.T)
        network.first.bias -= network.first.weight @ mean
    samples = torch.from_numpy(held_out[0, ..., :FEATURES]).flatten(0, 1)
    export(network, run.models / "trace.onnx", INPUTS, [[samples], [samples[:7]]])
    run.list_model("trace.onnx", INPUTS, "trace")


def _whitening(features: FloatArray) -> FloatArray:
    """A transform that evens out the variation within views, which is the scene's doing."""
    spread = features.reshape(-1, FEATURES).std(axis=0) + 1e-3
    within = ((features - features.mean(axis=2, keepdims=True)) / spread).reshape(-1, FEATURES)
    variances, axes = np.linalg.eigh(within.T @ within / len(within))
    return np.asarray(axes / np.sqrt(variances + 0.05) @ axes.T / spread[:, None], np.float32)


def _contrastive(embedded: Tensor, looks: Tensor) -> Tensor:
    view_of = torch.arange(VIEWS).repeat_interleave(_PER_VIEW)
    itself, same_view = torch.eye(len(view_of), dtype=torch.bool), view_of[:, None] == view_of
    likeness = (embedded @ embedded.mT / _TEMPERATURE).masked_fill(itself, -1e4)
    chances = (likeness + _balance(looks, same_view)).log_softmax(dim=-1)
    return -(chances * (same_view & ~itself)).sum(dim=-1).mean() / (_PER_VIEW - 1)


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

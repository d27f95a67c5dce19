"""The networks' operations with gradients, and the optimiser that fits their weights."""

from collections.abc import Callable

import numpy as np
import torch
from torch.nn import functional
from tqdm import trange

from splicecore.runtime.layers import Tensor
from splicecore.runtime.weights import Weights


class TorchOperations:
    """A layer's weights are drawn on its first use."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.parameters: dict[str, Tensor] = {}

    def layer(self, name: str, x: Tensor, width: int, side: int, stride: int = 1) -> Tensor:
        if f"{name}.weight" not in self.parameters:
            inputs = x.shape[-1] * side * side
            drawn = self.rng.normal(0, (0.1 if width == 1 else 1) / inputs**0.5, (width, inputs))
            self.parameters[f"{name}.weight"] = torch.from_numpy(drawn).float().requires_grad_()
            self.parameters[f"{name}.bias"] = torch.zeros(width, requires_grad=True)
        weight, bias = self.parameters[f"{name}.weight"], self.parameters[f"{name}.bias"]
        if side == 1:
            return functional.linear(x, weight, bias)
        kernel = weight.view(width, side, side, -1).permute(0, 3, 1, 2)
        result = functional.conv2d(
            x.permute(0, 3, 1, 2), kernel, bias, stride, (side - stride) // 2
        )
        return result.permute(0, 2, 3, 1)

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


def fit(
    name: str,
    batch_loss: Callable[[TorchOperations], Tensor],
    steps: int,
    rate: float,
    rng: np.random.Generator,
) -> Weights:
    """The weights of the layers that `batch_loss` uses, after `steps` batches."""
    torch.set_num_threads(1)  # A second thread gains little, and would change the rounding.
    ops = TorchOperations(rng)
    batch_loss(ops)
    everything = list(ops.parameters.values())
    matrices = [value for value in everything if value.ndim == 2 and len(value) > 1]
    others = [value for value in everything if value.ndim == 1 or len(value) == 1]
    optimisers = (  # Muon needs under half as many steps here as Adam alone.
        torch.optim.Muon(matrices, rate, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, rate, weight_decay=0, foreach=True),
    )
    recent = 0.0
    for step in (progress := trange(steps, desc=name)):
        loss = batch_loss(ops)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(everything, 0.5)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(
                (step + 1) / 100, 1, 1.4 * (1 - step / steps)
            )
            optimiser.step()
            optimiser.zero_grad()
        recent += (loss.item() - recent) / 500
        progress.set_postfix(loss=recent, refresh=False)
    return {
        key: np.ascontiguousarray(value.detach().numpy().T) for key, value in ops.parameters.items()
    }

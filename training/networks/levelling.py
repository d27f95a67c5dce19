"""Changes that leave a transformer's result as it is, but let 8 bits hold its activations."""

import torch
from torch import Tensor, nn
from torch.nn import functional


class TokenByToken(nn.Module):
    """A linear layer that scales each token first. A few are hundreds of times the others."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.layer = layer

    def forward(self, x: Tensor) -> Tensor:
        peak = x.amax(dim=2, keepdim=True).clamp(min=0.2)
        return functional.linear(x / peak, self.layer.weight) * peak + self.layer.bias


def level(norm: nn.LayerNorm, x: Tensor, readers: list[nn.Linear]) -> None:
    """Moves the loudest channels' range into their readers (SmoothQuant; Xiao et al. 2023)."""
    low, high = norm(x).flatten(0, 1).aminmax(dim=0)
    middle = (low + high) / 2
    largest = torch.cat([reader.weight for reader in readers]).abs().amax(dim=0)
    scale = ((high - low) / largest).sqrt().clamp(min=1e-3)
    norm.bias.sub_(middle).div_(scale)
    norm.weight.div_(scale)
    for reader in readers:
        reader.bias.add_(reader.weight @ middle)
        reader.weight.mul_(scale)

"""The network that finds blurred, pixelated and blacked-out parts."""

import torch
from torch import Tensor, nn
from torch.nn import functional


def _layer(before: int, after: int, stride: int = 1, spread: int = 1) -> nn.Sequential:
    size = 3 if stride == 1 else 4  # An even kernel halves a grid without shifting it.
    convolution = nn.Conv2d(before, after, size, stride, spread, spread, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU())


class RedactionNetwork(nn.Module):
    """From pixels (n, 3, height, width), 0 to 255, to log odds (n, 1, height / 8, width / 8)."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(
            _layer(5, 16, 2), _layer(16, 24, 2), _layer(24, 32, 2), _layer(32, 32)
        )
        self.narrow = _layer(32, 48, 2)
        self.far = nn.ModuleList(_layer(48, 48, spread=spread) for spread in (1, 2, 3))
        self.widen = nn.Conv2d(48, 32, 1)
        self.head = nn.Sequential(_layer(32, 32), nn.Conv2d(32, 1, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        near = self.near(_planes(pixels))
        far = self.narrow(near)
        for layer in self.far:
            far = far + layer(far)
        context = functional.interpolate(self.widen(far), near.shape[2:])
        logits: Tensor = self.head(near + context)
        return logits


def _planes(pixels: Tensor) -> Tensor:
    """The colours, and the steps between neighbours, with the faint ones brought out."""
    grey = functional.pad(pixels[:, 1:2], (1, 0, 1, 0), "replicate")
    steps = [grey[..., 1:, 1:] - other for other in (grey[..., 1:, :-1], grey[..., :-1, 1:])]
    planes = torch.cat([pixels / 64 - 2, *(3 * step / (step.abs() + 6) for step in steps)], dim=1)
    return planes.contiguous(memory_format=torch.channels_last)

"""The camera trace: a perceptron from a window's statistics to a unit vector."""

import torch
from torch import nn
from torch.nn import functional

from splicecore.checking.cues.camera_trace.features import FEATURES


class Trace(nn.Module):
    def __init__(self, hidden: tuple[int, int] = (192, 128), depth: int = 32) -> None:
        super().__init__()
        self.first = nn.Linear(FEATURES, hidden[0])
        self.second = nn.Linear(*hidden)
        self.last = nn.Linear(hidden[1], depth)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        """Unit vectors (windows, depth) for features (windows, FEATURES)."""
        return functional.normalize(
            self.last(self.second(self.first(features).relu()).relu()), dim=-1
        )

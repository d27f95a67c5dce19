"""The seam cue's network: seven convolutions from steps between pixels to one logit per cell."""

import torch
from torch import nn

from splicecore.detector.cues.seams import INPUTS


class Seams(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pixels = nn.Conv2d(len(INPUTS["slopes"]), 32, 4, stride=2, padding=1)
        self.quarter = nn.Conv2d(32, 32, 2, stride=2)
        self.near = nn.Conv2d(32, 32, 3, padding=1)
        self.cells = nn.Conv2d(32, 48, 2, stride=2)
        self.wide = nn.Conv2d(48, 48, 3, padding=1)
        self.wider = nn.Conv2d(48, 48, 3, padding=1)
        self.logit = nn.Conv2d(48, 1, 1)

    def forward(self, slopes: torch.Tensor) -> torch.Tensor:
        """Logits (batch, 1, rows, cols) for slopes (batch, 6, 8 × rows, 8 × cols)."""
        x = self.quarter(self.pixels(slopes).relu()).relu()
        x = x + self.near(x).relu()
        x = self.cells(x).relu()
        x = x + self.wide(x).relu()
        x = x + self.wider(x).relu()
        return self.logit(x)

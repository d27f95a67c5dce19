"""The seam cue's network: the first stages of ResNet-18 (He et al. 2016), on native pixels."""

from typing import cast

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

PRETRAINED = "timm/resnet18.a1_in1k"
_TO_YCC = [[0.299, 0.587, 0.114], [0.5, -0.419, -0.081], [-0.169, -0.331, 0.5]]


def _normed(inputs: int, outputs: int, side: int, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs, momentum=0.02))


class Residual(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.first, self.second = _normed(inputs, outputs, 3, stride), _normed(outputs, outputs, 3)
        self.skip = _normed(inputs, outputs, 1, stride) if stride > 1 else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return cast(Tensor, (self.second(self.first(x).relu()) + self.skip(x)).relu())


class SeamNetwork(nn.Module):
    """From pixels (n, 3, rows, cols) of 0 to 255 to each cell's logits of "seam" and of "pasted".

    Sides are multiples of 8. Beside the pretrained stem, which hardly sees grain, a second one
    reads the steps between neighbouring pixels, squashed so that faint ones count too.
    """

    def __init__(self) -> None:
        super().__init__()
        self.stem = _normed(3, 64, 7, 2)
        self.grain = nn.Sequential(
            nn.Conv2d(6, 32, 4, 2, 1),
            nn.ReLU(),
            nn.Conv2d(32, 64, 2, 2),
            nn.BatchNorm2d(64, momentum=0.02),
        )
        self.stages = nn.Sequential(Residual(64, 64), Residual(64, 128, 2))
        self.narrow = _normed(128, 64, 1)
        self.context = nn.ModuleList(nn.Conv2d(64, 64, 3, padding=n, dilation=n) for n in (1, 2))
        self.logits = nn.Conv2d(64, 2, 1)
        nn.init.constant_(cast(Tensor, self.logits.bias), -2)

    def forward(self, pixels: Tensor) -> Tensor:
        red, green, blue = functional.pad(pixels, (0, 1, 0, 1), "replicate").split(1, dim=1)
        ycc = torch.cat([r * red + g * green + b * blue for r, g, b in _TO_YCC], dim=1)
        here, right, below = ycc[..., :-1, :-1], ycc[..., :-1, 1:], ycc[..., 1:, :-1]
        steps = torch.cat([right - here, below - here], dim=1)
        slopes = 4 * steps / (steps.abs() + 6)
        x = functional.max_pool2d(self.stem((pixels - 114.5) / 57.6).relu(), 3, 2, 1)
        x = self.narrow(self.stages(x + self.grain(slopes).relu())).relu()
        for layer in self.context:
            x = x + layer(x).relu()
        return cast(Tensor, self.logits(x).float())

    def load_pretrained(self) -> None:
        source = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        names = {"stem.0": "conv1", "stem.1": "bn1"}
        for ours, theirs in ("stages.0", "layer1.0"), ("stages.1", "layer2.0"):
            for part, number in ("first", 1), ("second", 2):
                names[f"{ours}.{part}.0"] = f"{theirs}.conv{number}"
                names[f"{ours}.{part}.1"] = f"{theirs}.bn{number}"
        names |= {f"stages.1.skip.{n}": f"layer2.0.downsample.{n}" for n in (0, 1)}
        state = self.state_dict()
        for key in state:
            layer, _, kind = key.rpartition(".")
            if layer in names:
                state[key] = source[f"{names[layer]}.{kind}"]
        self.load_state_dict(state)

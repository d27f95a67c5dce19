"""The scene cue's network: DINOv2-small (Oquab et al. 2023) with low-rank adapters and a head."""

from typing import cast

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from splicecore.checking.cues.scene import PATCH

PRETRAINED = "facebook/dinov2-small"
WIDTH, HEADS = 384, 6
TAPS = (1, 3, 6, 9)
"""The blocks whose tokens the head reads. Those after the last one are dropped."""
_RANK, _ADAPTER_SCALE = 16, 0.5
_HEAD_WIDTH = 128


class Adapted(nn.Module):
    """A frozen linear layer, plus a trained correction of low rank (Hu et al. 2021)."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.frozen = nn.Linear(inputs, outputs).requires_grad_(False)
        self.down = nn.Parameter(torch.randn(inputs, _RANK) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(_RANK, outputs))

    def forward(self, x: Tensor) -> Tensor:
        flat = x.flatten(0, 1)
        both = torch.addmm(self.frozen(flat), flat @ self.down, self.up, alpha=_ADAPTER_SCALE)
        return both.unflatten(0, x.shape[:2])

    def merged(self) -> nn.Linear:
        self.frozen.float().weight.data += _ADAPTER_SCALE * (self.down @ self.up).detach().T
        return self.frozen


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm1, self.norm2 = nn.LayerNorm(WIDTH, 1e-6), nn.LayerNorm(WIDTH, 1e-6)
        self.qkv, self.project = Adapted(WIDTH, 3 * WIDTH), Adapted(WIDTH, WIDTH)
        self.widen, self.narrow = Adapted(WIDTH, 4 * WIDTH), Adapted(4 * WIDTH, WIDTH)
        self.scales = nn.Parameter(torch.ones(2, WIDTH), requires_grad=False)

    def forward(self, x: Tensor) -> Tensor:
        query, key, value = (
            self.qkv(self.norm1(x)).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        )
        # Written out, since PyTorch's fused attention trains three times slower on a processor.
        attended = ((query * (WIDTH // HEADS) ** -0.5) @ key.transpose(2, 3)).softmax(dim=3) @ value
        x = x + self.project(attended.transpose(1, 2).flatten(2)) * self.scales[0].to(x.dtype)
        hidden = functional.gelu(self.widen(self.norm2(x)))
        return cast(Tensor, x + self.narrow(hidden) * self.scales[1].to(x.dtype))


class SceneNetwork(nn.Module):
    """From pixels (n, 3, rows, cols) of 0 to 255 to the logits of "pasted" and of "its outline".

    Sides are multiples of `PATCH`. The result is (n, 2, 2 × rows / PATCH, 2 × cols / PATCH).
    """

    def __init__(self) -> None:
        super().__init__()
        self.patches = nn.Conv2d(3, WIDTH, PATCH, PATCH)
        self.places = nn.Parameter(torch.zeros(1, WIDTH, 37, 37), requires_grad=False)
        self.summary = nn.Parameter(torch.zeros(1, 1, WIDTH), requires_grad=False)
        self.blocks = nn.ModuleList(Block() for _ in range(TAPS[-1] + 1))
        self.tap_norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in TAPS)
        self.gather = nn.Linear(len(TAPS) * WIDTH, _HEAD_WIDTH)
        self.near = nn.Conv2d(_HEAD_WIDTH, _HEAD_WIDTH, 3, padding=1)
        self.logits = nn.Conv2d(_HEAD_WIDTH, 2 * 4, 3, padding=1)
        nn.init.zeros_(self.logits.weight)
        nn.init.constant_(cast(Tensor, self.logits.bias), -2)

    def forward(self, pixels: Tensor) -> Tensor:
        mean, spread = torch.tensor([[123.7, 116.3, 103.5], [58.4, 57.1, 57.4]])[..., None, None]
        grid = self.patches((pixels - mean) / spread)
        places = functional.interpolate(self.places, grid.shape[2:], mode="bilinear")
        tokens = (grid + places.to(grid.dtype)).flatten(2).transpose(1, 2)
        x = torch.cat([self.summary.to(grid.dtype).expand(grid.shape[0], -1, -1), tokens], dim=1)
        tapped = []
        for number, block in enumerate(self.blocks):
            x = block(x)
            if number in TAPS:
                tapped.append(self.tap_norms[TAPS.index(number)](x[:, 1:]))
        hidden = functional.gelu(self.gather(torch.cat(tapped, dim=2)))
        hidden = hidden.unflatten(1, grid.shape[2:]).permute(0, 3, 1, 2)
        hidden = hidden + functional.gelu(self.near(hidden))
        return functional.pixel_shuffle(self.logits(hidden), 2).float()

    def merge_adapters(self) -> None:
        """Leaves plain linear layers that give the same result."""
        for block in self.blocks:
            for name, layer in list(block.named_children()):
                if isinstance(layer, Adapted):
                    setattr(block, name, layer.merged())

    def load_pretrained(self) -> None:
        source = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        places = source["embeddings.position_embeddings"]
        state = {
            "places": places[:, 1:].transpose(1, 2).unflatten(2, (37, 37)),
            "summary": source["embeddings.cls_token"] + places[:, :1],
        }
        layers = {
            "norm1": ["norm1"],
            "norm2": ["norm2"],
            "qkv.frozen": [f"attention.attention.{part}" for part in ("query", "key", "value")],
            "project.frozen": ["attention.output.dense"],
            "widen.frozen": ["mlp.fc1"],
            "narrow.frozen": ["mlp.fc2"],
        }
        for kind in "weight", "bias":
            state[f"patches.{kind}"] = source[f"embeddings.patch_embeddings.projection.{kind}"]
        for number in range(len(self.blocks)):
            theirs = f"encoder.layer.{number}"
            scales = [source[f"{theirs}.layer_scale{n}.lambda1"] for n in (1, 2)]
            state[f"blocks.{number}.scales"] = torch.stack(scales)
            for name, parts in layers.items():
                for kind in "weight", "bias":
                    joined = torch.cat([source[f"{theirs}.{part}.{kind}"] for part in parts])
                    state[f"blocks.{number}.{name}.{kind}"] = joined
        self.load_state_dict(self.state_dict() | state)

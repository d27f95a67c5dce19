"""DINOv2-small (Oquab et al. 2023) with low-rank adapters, and a head that draws two maps."""

from typing import cast

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from splicecore.base.arrays import ByteArray
from splicecore.checking.cues.scene import PATCH
from training.networks.levelling import TokenByToken, level
from training.precision import DEVICE, FAST_FLOAT, fast_floats

PRETRAINED = "facebook/dinov2-small"
WIDTH, HEADS = 384, 6
TAPS = (1, 3, 6, 9)
"""The blocks whose tokens the head reads. Those after the last one are dropped."""
_ADAPTER_SCALE = 0.5
_HEAD_WIDTH, _GRAIN_WIDTH = 128, 24


class Adapted(nn.Module):
    """A frozen linear layer, plus a trained correction of low rank (Hu et al. 2021)."""

    def __init__(self, inputs: int, outputs: int, rank: int) -> None:
        super().__init__()
        self.frozen = nn.Linear(inputs, outputs).requires_grad_(False)
        self.down = nn.Parameter(torch.randn(inputs, rank) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(rank, outputs))

    def forward(self, x: Tensor) -> Tensor:
        flat = x.flatten(0, 1)
        both = torch.addmm(self.frozen(flat), flat @ self.down, self.up, alpha=_ADAPTER_SCALE)
        return both.unflatten(0, x.shape[:2])

    def merged(self) -> nn.Linear:
        self.frozen.float().weight.data += _ADAPTER_SCALE * (self.down @ self.up).detach().T
        return self.frozen


class Block(nn.Module):
    def __init__(self, rank: int) -> None:
        super().__init__()
        self.norm1, self.norm2 = nn.LayerNorm(WIDTH, 1e-6), nn.LayerNorm(WIDTH, 1e-6)
        self.qkv, self.project = Adapted(WIDTH, 3 * WIDTH, rank), Adapted(WIDTH, WIDTH, rank)
        self.widen, self.narrow = Adapted(WIDTH, 4 * WIDTH, rank), Adapted(4 * WIDTH, WIDTH, rank)
        self.scales = nn.Parameter(torch.ones(2, WIDTH), requires_grad=False)

    def forward(self, x: Tensor) -> Tensor:
        x = self._attend(x)
        hidden = functional.gelu(self.widen(self.norm2(x)))
        return cast(Tensor, x + self.narrow(hidden) * self.scales[1].to(x.dtype))

    def _attend(self, x: Tensor) -> Tensor:
        query, key, value = (
            self.qkv(self.norm1(x)).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        )
        if x.is_cuda or torch.is_inference_mode_enabled():
            attended = functional.scaled_dot_product_attention(query, key, value)
        else:  # On a processor, that trains three times slower.
            attended = ((query * (WIDTH // HEADS) ** -0.5) @ key.mT).softmax(dim=3) @ value
        change = self.project(attended.transpose(1, 2).flatten(2))
        return cast(Tensor, x + change * self.scales[0].to(x.dtype))

    def finish(self, typical: Tensor) -> None:
        """Merges the adapters, and makes the layers fit for 8-bit arithmetic."""
        plain = {
            name: getattr(self, name).merged() for name in ("qkv", "project", "widen", "narrow")
        }
        for name, layer in plain.items():
            setattr(self, name, TokenByToken(layer) if name == "narrow" else layer)
        level(self.norm1, typical, [plain["qkv"]])
        level(self.norm2, self._attend(typical), [plain["widen"]])


class Grain(nn.Module):
    """Describes each patch's finest detail, which DINOv2's own first layer hardly passes on."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv2d(3, _GRAIN_WIDTH, 4, 2, 1)
        self.second = nn.Conv2d(_GRAIN_WIDTH, 2 * _GRAIN_WIDTH, 3, padding=1)
        self.project = nn.Conv2d(2 * _GRAIN_WIDTH, WIDTH, 1, bias=False)
        nn.init.zeros_(self.project.weight)

    def forward(self, pixels: Tensor) -> Tensor:
        detail = (pixels - functional.avg_pool2d(pixels, 3, 1, 1, count_include_pad=False)) / 4
        hidden = self.second(self.first(detail / (1 + detail.abs() / 3)).relu()).relu()
        return 0.1 * self.project(functional.avg_pool2d(hidden, PATCH // 2))


class Mapper(nn.Module):
    """From pixels (n, 3, rows, cols) of 0 to 255 to two planes of logits.

    Sides are multiples of `PATCH`. The result is (n, 2, 2 × rows / PATCH, 2 × cols / PATCH).
    """

    def __init__(self, rank: int) -> None:
        super().__init__()
        # These weights are tiny, and the rate that suits the adapters would wipe them out.
        self.patches = nn.Conv2d(3, WIDTH, PATCH, PATCH).requires_grad_(False)
        self.grain = Grain()
        self.places = nn.Parameter(torch.zeros(1, WIDTH, 37, 37), requires_grad=False)
        self.summary = nn.Parameter(torch.zeros(1, 1, WIDTH), requires_grad=False)
        levels = torch.tensor([[123.7, 116.3, 103.5], [58.4, 57.1, 57.4]])[..., None, None]
        self.levels = nn.Parameter(levels, requires_grad=False)
        self.blocks = nn.ModuleList(Block(rank) for _ in range(TAPS[-1] + 1))
        self.tap_norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in TAPS)
        self.gather = nn.Linear(len(TAPS) * WIDTH, _HEAD_WIDTH)
        self.near = nn.Conv2d(_HEAD_WIDTH, _HEAD_WIDTH, 3, padding=1)
        self.logits = nn.Conv2d(_HEAD_WIDTH, 2 * 4, 3, padding=1)
        nn.init.zeros_(self.logits.weight)
        nn.init.constant_(cast(Tensor, self.logits.bias), -2)

    def forward(self, pixels: Tensor) -> Tensor:
        x, grid = self._tokens(pixels)
        tapped = []
        for number, block in enumerate(self.blocks):
            x = block(x)
            if number in TAPS:
                tapped.append(self.tap_norms[TAPS.index(number)](x[:, 1:]))
        hidden = functional.gelu(self.gather(torch.cat(tapped, dim=2)))
        hidden = hidden.unflatten(1, grid.shape[2:]).permute(0, 3, 1, 2)
        hidden = hidden + functional.gelu(self.near(hidden))
        return functional.pixel_shuffle(self.logits(hidden), 2).float()

    def _tokens(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        mean, spread = self.levels
        grid = self.patches((pixels - mean) / spread) + self.grain(pixels)
        places = functional.interpolate(self.places, grid.shape[2:], mode="bilinear")
        tokens = (grid + places.to(grid.dtype)).flatten(2).transpose(1, 2)
        summary = self.summary.to(grid.dtype).expand(grid.shape[0], -1, -1)
        return torch.cat([summary, tokens], dim=1), grid

    def damp(self, kept: float) -> None:
        """Moves the backbone back towards the published one (Wortsman et al. 2022)."""
        for layer in self.modules():
            if isinstance(layer, Adapted):
                layer.up.data *= kept

    def finish(self, typical: Tensor) -> None:
        """Leaves the same result, from plain layers. `typical` pixels show which are loud."""
        x, _ = self._tokens(typical)
        for block in self.blocks:
            cast(Block, block).finish(x)
            x = block(x)

    @classmethod
    def pretrained(cls, rank: int) -> "Mapper":
        """Ready to be trained, on the GPU if there is one."""
        network = cls(rank)
        network._load_pretrained()
        for layer in network.modules():
            if isinstance(layer, Adapted):
                layer.frozen.to(FAST_FLOAT)
        network.to(DEVICE)
        return network

    def _load_pretrained(self) -> None:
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


def logits_of(network: Mapper, batch: Tensor | ByteArray) -> tuple[Tensor, Tensor]:
    """From pictures (n, rows, cols, planes): the logits of their pixels, and the other planes."""
    planes = torch.as_tensor(batch).to(DEVICE, non_blocking=True).permute(0, 3, 1, 2)
    with fast_floats():
        return network(planes[:, :3].float()), planes[:, 3:].float()

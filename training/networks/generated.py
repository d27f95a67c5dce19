"""SigLIP 2's picture tower (Tschannen et al. 2025), frozen, and made fit for 8-bit arithmetic."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import SiglipVisionModel

from splicecore.runtime.descriptions import SIDE
from training.networks.levelling import TokenByToken, level

PRETRAINED = "google/siglip2-base-patch16-224"
_TEXTURE_BLOCK = 6


class Describer(nn.Module):
    """From pixels (n, 3, rows, cols) of 0 to 255 to (n, 2, features).

    The texture is the mean token of a middle block. The meaning is the tower's own summary, which
    can be compared with those of sentences.
    """

    def __init__(self) -> None:
        super().__init__()
        tower = SiglipVisionModel.from_pretrained(PRETRAINED, attn_implementation="eager")
        self.embeddings, self.blocks = tower.embeddings, tower.encoder.layers
        self.norm, self.summary = tower.post_layernorm, Summary(tower.head)
        for block in self.blocks:
            block.mlp.fc2 = TokenByToken(block.mlp.fc2)
        self.requires_grad_(False)

    def forward(self, pixels: Tensor) -> Tensor:
        x = self.embeddings(functional.interpolate(pixels, (SIDE, SIDE)) / 127.5 - 1)
        for number, block in enumerate(self.blocks):
            x = block(x, None)
            if number == _TEXTURE_BLOCK:
                texture = functional.layer_norm(x, x.shape[2:]).mean(dim=1, keepdim=True)
        return torch.cat([texture, self.summary(self.norm(x))], dim=1)

    def level_channels(self, typical: Tensor) -> None:
        x = self.embeddings(typical / 127.5 - 1)
        for block in self.blocks:
            attention = block.self_attn
            level(block.layer_norm1, x, [attention.q_proj, attention.k_proj, attention.v_proj])
            x = x + attention(block.layer_norm1(x))[0]
            level(block.layer_norm2, x, [block.mlp.fc1])
            x = x + block.mlp(block.layer_norm2(x))


class Summary(nn.Module):
    """The tower's attention pooling, written with the plain layers that can be quantised."""

    def __init__(self, head: Any) -> None:
        super().__init__()
        attention = head.attention
        weights, biases = attention.in_proj_weight.chunk(3), attention.in_proj_bias.chunk(3)
        query = functional.linear(head.probe[0, 0], weights[0], biases[0])
        self.query = nn.Parameter(query.view(attention.num_heads, -1) / attention.head_dim**0.5)
        self.key, self.value = (nn.Parameter(weight.T.clone()) for weight in weights[1:])
        self.value_bias = nn.Parameter(biases[2].clone())  # The softmax cancels the key's.
        self.project, self.norm, self.mlp = attention.out_proj, head.layernorm, head.mlp

    def forward(self, x: Tensor) -> Tensor:
        keys, values = ((x @ w).unflatten(2, self.query.shape) for w in (self.key, self.value))
        shares = (keys * self.query).sum(dim=3, keepdim=True).softmax(dim=1)
        pooled = (shares * values).sum(dim=1, keepdim=True).flatten(2) + self.value_bias
        x = self.project(pooled)
        return torch.add(x, self.mlp(self.norm(x)))

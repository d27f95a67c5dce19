"""The fusion network. Tensors are (batch, planes, rows, cols).

A first U-Net proposes a region. The descriptors inside and outside it are then averaged, and a
second U-Net sees which of the two each block resembles. A judge then looks at the region as a whole
(its inside, its rim and the rest) and shifts all the odds by one amount.
"""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from splicecore.checking.inputs import INPUT_ORDER

MULTIPLE = 8
"""Each U-Net halves the rows and columns three times, so they are padded to multiples of this."""

_PLACES = (2, 3)
_LIKENESSES = 3
_DESCRIPTOR_LENGTHS = tuple(INPUT_ORDER.descriptor_lengths.values())


class UNet(nn.Module):
    def __init__(self, planes: int, widths: Sequence[int]) -> None:
        super().__init__()
        self.mix = nn.Conv2d(planes, 32, 1)
        self.narrow = nn.Conv2d(32, widths[0], 1)
        self.down = nn.ModuleList(map(_conv3, (widths[0], *widths[:-1]), widths))
        self.whole = nn.Conv2d(widths[-1], widths[-1], 1)
        self.bottom = _conv3(widths[-1], widths[-1])
        self.lift = nn.ModuleList(nn.Conv2d(below, width, 1) for width, below in pairwise(widths))
        self.up = nn.ModuleList(_conv3(width, width) for width in widths[:-1])
        self.logit = nn.Conv2d(widths[0], 1, 1)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """The last hidden planes, and the logits drawn from them."""
        x = self.narrow(self.mix(x).relu()).relu()
        skips = []
        for level, down in enumerate(self.down):
            x = down(functional.avg_pool2d(x, 2) if level else x).relu()
            skips.append(x)
        x = x + (self.bottom(x) + self.whole(x.mean(_PLACES, keepdim=True))).relu()
        for level in reversed(range(len(self.up))):
            x = skips[level] + functional.interpolate(self.lift[level](x), scale_factor=2)
            x = x + self.up[level](x).relu()
        return x, self.logit(x)


class Judge(nn.Module):
    def __init__(self, planes: int) -> None:
        super().__init__()
        self.mix = nn.Conv2d(planes, 24, 1)
        self.whole = nn.Conv2d(3 * 24 + 1, 48, 1)
        self.logit = nn.Conv2d(48, 1, 1)

    def forward(self, x: Tensor, belief: Tensor) -> Tensor:
        """One shift (batch, 1, 1, 1) of the log odds for each picture."""
        x, rim = self.mix(x).relu(), belief * (1 - belief)
        parts = [_mean(x, weight) for weight in (belief**3, belief * rim, (1 - belief) ** 2)]
        size = (belief**2).mean(_PLACES, keepdim=True) ** 0.25
        return self.logit(self.whole(torch.cat([*parts, size], 1)).relu())


class Fusion(nn.Module):
    def __init__(
        self,
        channels: int,
        descriptor_lengths: Sequence[int] = _DESCRIPTOR_LENGTHS,
        propose_widths: Sequence[int] = (16, 24, 32, 48),
        refine_widths: Sequence[int] = (16, 20, 24, 32),
    ) -> None:
        super().__init__()
        self.descriptor_lengths = list(descriptor_lengths)
        seen = channels + _LIKENESSES * len(descriptor_lengths)
        self.propose = UNet(channels, propose_widths)
        self.refine = UNet(propose_widths[0] + 1 + seen, refine_widths)
        self.judge = Judge(refine_widths[0] + seen)

    def forward(self, channels: Tensor, descriptors: Tensor, usable: Tensor) -> Tensor:
        """The log odds (batch, 1, rows, cols) that each block was pasted in."""
        return self.stages(channels, descriptors, usable)[-1]

    def stages(self, channels: Tensor, descriptors: Tensor, usable: Tensor) -> list[Tensor]:
        """The log odds after each of the three stages, for a loss on each."""
        rows, cols = channels.shape[2:]
        channels, descriptors, usable = map(_padded, (channels, descriptors, usable))
        hidden, first = self.propose(channels)
        belief = first.detach().sigmoid()
        likeness = self._likeness(descriptors, usable, belief)
        hidden, change = self.refine(torch.cat([hidden, belief, channels, likeness], 1))
        second = first + change
        shift = self.judge(torch.cat([hidden, channels, likeness], 1), second.detach().sigmoid())
        return [logits[:, :, :rows, :cols] for logits in (first, second, second + shift)]

    def _likeness(self, descriptors: Tensor, usable: Tensor, belief: Tensor) -> Tensor:
        """Where each block lies between the rest (0) and the region (1), and how clear that is."""
        inside, outside = belief**2 * usable, (1 - belief) ** 2 * usable
        planes = []
        for vectors in descriptors.split(self.descriptor_lengths, 1):
            centred = vectors - _mean(vectors, outside)
            gap = _mean(centred, inside)
            size = (gap**2).sum(1, keepdim=True) + 0.05
            along = (centred * gap).sum(1, keepdim=True) / size * usable
            spread = _mean(along**2, outside) + 0.01
            planes += [along.clamp(-1, 2), usable * size**0.25, usable * spread**-0.25]
        return torch.cat(planes, 1)


class FusionPair(nn.Module):
    """Two networks, trained apart and averaged. One is shown the photo upside down."""

    def __init__(self, upright: Fusion, inverted: Fusion) -> None:
        super().__init__()
        self.upright, self.inverted = upright, inverted

    def forward(self, channels: Tensor, descriptors: Tensor, usable: Tensor) -> Tensor:
        turned = (planes.flip(_PLACES) for planes in (channels, descriptors, usable))
        second_look = self.inverted(*turned).flip(_PLACES)
        return (self.upright(channels, descriptors, usable) + second_look) / 2


def _conv3(planes: int, width: int) -> nn.Module:
    return nn.Conv2d(planes, width, 3, padding=1)


def _padded(x: Tensor) -> Tensor:
    below, beside = ((size + MULTIPLE - 1) // MULTIPLE * MULTIPLE - size for size in x.shape[2:])
    return functional.pad(x, (0, beside, 0, below), mode="replicate")


def _mean(values: Tensor, weight: Tensor) -> Tensor:
    total = weight.sum(_PLACES, keepdim=True) + 1e-9
    return (values * weight).sum(_PLACES, keepdim=True) / total

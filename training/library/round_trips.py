"""Sends squares of photos through a diffusion decoder. The result differs only in its trace."""

import numpy as np
import torch
from diffusers import AutoencoderKL

from splicecore.base.arrays import ByteArray
from training.edits.chance import Rng, log_uniform
from training.edits.circulation import resize
from training.fitting import as_batch
from training.library.squares import SIDE, detailed_square
from training.precision import DEVICE, FAST_FLOAT

_SHORT_SIDES = 420, 1300
_MOST_ENLARGED = 1.4
"""An enlarged photo comes back truer, as from the newer decoders, which cannot be had."""
_JOLTED, _MOST_JOLT = 0.25, 0.3


def square_to_send(rgb: ByteArray, rng: Rng) -> ByteArray:
    """Resizing first hides the photo's JPEG blocks, whose loss would be too easy a clue."""
    short = min(rgb.shape[:2])
    scale = min(log_uniform(*_SHORT_SIDES, rng) / short, _MOST_ENLARGED)
    return detailed_square(resize(rgb, max(scale, SIDE / short), rng), rng)


class Decoder:
    def __init__(self, name: str) -> None:
        model = AutoencoderKL.from_pretrained(f"stabilityai/{name}", torch_dtype=FAST_FLOAT)
        self._model = model.to(DEVICE, memory_format=torch.channels_last)

    def round_trips(self, squares: list[ByteArray], rng: Rng) -> ByteArray:
        """Some codes are jolted first, since a generator draws none as neatly as an encoder."""
        jolts = rng.uniform(0, _MOST_JOLT, len(squares)) * (rng.random(len(squares)) < _JOLTED)
        with torch.no_grad():
            signed = as_batch(squares).to(DEVICE) / 127.5 - 1
            codes = self._model.encode(signed.to(FAST_FLOAT)).latent_dist.mode()
            noise = rng.standard_normal(codes.shape) * jolts[:, None, None, None]
            codes += torch.from_numpy(noise).to(codes) * codes.std(dim=(2, 3), keepdim=True)
            decoded = (self._model.decode(codes).sample.float() + 1) * 127.5
        return np.asarray(decoded.round().clamp(0, 255).byte().permute(0, 2, 3, 1).cpu())

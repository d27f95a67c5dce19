"""Parts of photos that went through Stable Diffusion's decoder, and so carry a fill's trace."""

from typing import Any

import cv2
import numpy as np
import torch
from diffusers import AutoencoderKL

from splicecore.base.arrays import ByteArray
from training.precision import FAST_FLOAT

_MODEL = "stabilityai/sd-vae-ft-mse"
_SIDE = 256


class Regenerator:
    def __init__(self) -> None:
        model = AutoencoderKL.from_pretrained(_MODEL, torch_dtype=FAST_FLOAT)
        self._model = model.to(memory_format=torch.channels_last)

    def fill(self, rgb: ByteArray, rng: np.random.Generator) -> dict[str, Any]:
        """The new `pixels` of a square, and its `corner` (top, left) in the photo."""
        side = min(round(_SIDE * rng.choice([1, 1, 1.3, 1.8])), *rgb.shape[:2])
        top, left = (int(rng.integers(length - side + 1)) for length in rgb.shape[:2])
        square = rgb[top : top + side, left : left + side]
        small = cv2.resize(square, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
        with torch.no_grad():
            signed = torch.from_numpy(small / 127.5 - 1).permute(2, 0, 1)[None].to(FAST_FLOAT)
            decoded = self._model(signed).sample[0].permute(1, 2, 0).float().numpy()
        pixels = ((decoded + 1) * 127.5).round().clip(0, 255).astype(np.uint8)
        enlarged = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_CUBIC)
        return {"pixels": enlarged, "corner": (top, left)}

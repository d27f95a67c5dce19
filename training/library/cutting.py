"""Finds the things in a photo with pretrained models, for edits to cut out and to replace.

SAM 2 draws the outlines, from COCO's boxes where there are some and from the spots that DINOv2
attends to. DINOv2 also describes each thing, so that a like one can take its place.
"""

import cv2
import numpy as np
import torch
from torch.nn import functional
from transformers import Dinov2Model, Sam2Config, Sam2Model

from splicecore.base.arrays import ByteArray
from training.library.boxes import coco_boxes
from training.library.things import Things
from training.precision import FAST_FLOAT

_SAM, _DINO = "facebook/sam2.1-hiera-tiny", "facebook/dinov2-small"
_SAM_SIDE = 512  # Half of what it was made for, and six times as quick.
_DINO_PATCHES = 16
_SALIENT_SPOTS, _OTHER_SPOTS = 5, 2
_LEAST_QUALITY, _LEAST_STABILITY = 0.72, 0.86
_SHARES = 0.004, 0.6


class Cutter:
    def __init__(self) -> None:
        config = Sam2Config.from_pretrained(_SAM)
        config.vision_config.backbone_feature_sizes = [[_SAM_SIDE // n] * 2 for n in (4, 8, 16)]
        config.prompt_encoder_config.image_size = _SAM_SIDE
        self._sam = Sam2Model.from_pretrained(_SAM, config=config).to(FAST_FLOAT)
        self._dino = Dinov2Model.from_pretrained(_DINO, attn_implementation="eager").to(FAST_FLOAT)

    def things(self, name: str, rgb: ByteArray, rng: np.random.Generator) -> Things:
        with torch.no_grad():
            seen = self._dino(_input(rgb, 14 * _DINO_PATCHES), output_attentions=True)
            tokens = seen.last_hidden_state[0].float()
            attention = seen.attentions[-1][0, :, 0, 1:].float().mean(dim=0)
            logits = self._outlines(name, rgb, attention, rng)
            cover = functional.adaptive_avg_pool2d((logits > 0).float(), _DINO_PATCHES).flatten(1)
        return Things(
            logits=(logits * 8).clamp(-127, 127).to(torch.int8).numpy(),
            meanings=functional.normalize(cover @ tokens[1:]).numpy(),
            salience=(cover @ attention / cover.sum(dim=1) / attention.mean()).numpy(),
            scene=functional.normalize(tokens[0], dim=0).numpy(),
        )

    def _outlines(
        self, name: str, rgb: ByteArray, attention: torch.Tensor, rng: np.random.Generator
    ) -> torch.Tensor:
        embeddings = self._sam.get_image_embeddings(_input(rgb, _SAM_SIDE))
        chances = cv2.blur(attention.view(_DINO_PATCHES, -1).double().numpy(), (3, 3)).ravel() ** 2
        spots = np.r_[
            rng.choice(len(chances), _SALIENT_SPOTS, False, chances / chances.sum()),
            rng.integers(len(chances), size=_OTHER_SPOTS),
        ]
        points = (np.c_[spots % _DINO_PATCHES, spots // _DINO_PATCHES] + 0.5) / _DINO_PATCHES
        prompts = [{"input_points": torch.tensor(points * _SAM_SIDE).float()[None, :, None]}]
        if boxes := coco_boxes().get(name):
            prompts.insert(0, {"input_boxes": torch.tensor(boxes[:6])[None] * _SAM_SIDE})
        candidates = []
        for prompt in prompts:
            several = "input_points" in prompt
            drawn = self._sam(image_embeddings=embeddings, multimask_output=several, **prompt)
            masks, qualities = drawn.pred_masks[0].flatten(0, 1).float(), drawn.iou_scores.flatten()
            candidates += [masks[i] for i in qualities.argsort(descending=True)][
                : int((qualities > _LEAST_QUALITY).sum())
            ]
        return _distinct(candidates)


def _distinct(candidates: list[torch.Tensor]) -> torch.Tensor:
    """Those with a sure outline and a fair size, each thing once."""
    kept = torch.empty(0, _SAM_SIDE // 4, _SAM_SIDE // 4)
    for logits in candidates:
        mask = logits > 0
        stability = (logits > 1).sum() / (logits > -1).sum()
        overlaps = ((kept > 0) & mask).sum(dim=(1, 2)) / ((kept > 0) | mask).sum(dim=(1, 2))
        fair = _SHARES[0] < mask.float().mean() < _SHARES[1]
        if fair and stability > _LEAST_STABILITY and not (overlaps > 0.75).any():
            kept = torch.cat([kept, logits[None]])
    return kept


def _input(rgb: ByteArray, side: int) -> torch.Tensor:
    square = cv2.resize(rgb, (side, side), interpolation=cv2.INTER_AREA) / 255
    standard = (square - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
    return torch.from_numpy(standard).permute(2, 0, 1)[None].to(FAST_FLOAT)

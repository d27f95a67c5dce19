"""Outlines the things in a photo with pretrained models, for edits to cut out and to replace.

SAM 2 draws the outlines: of each figure from close up, and of other things from COCO's boxes and
from the spots that DINOv2 attends to. DINOv2 also describes each thing, so that a like one can take
its place.
"""

import cv2
import numpy as np
import torch
from scipy import ndimage
from torch.nn import functional
from transformers import Dinov2Model, Sam2Config, Sam2Model

from splicecore.base.arrays import BoolArray, ByteArray, FloatArray
from splicecore.base.geometry import Box, clip_box
from training.library.boxes import coco_boxes
from training.library.figures import Figure, Finder, standard_input
from training.library.things import NO_KIND, PERSON, Things, head_of
from training.precision import FAST_FLOAT

_SAM, _DINO = "facebook/sam2.1-hiera-tiny", "facebook/dinov2-small"
_SAM_SIDE = 512  # Half of what it was made for, and six times as quick.
_SIDE = 256
_DINO_PATCHES, _HEAD_PATCHES, _POSE_PARTS = 16, 8, 4
_SALIENT_SPOTS, _OTHER_SPOTS = 5, 2
_LEAST_QUALITY, _LEAST_STABILITY, _LEAST_FOR_FIGURE = 0.72, 0.86, 0.68
_SHARES = 0.004, 0.6
_OUTSIDE, _SPECK = -12.0, 0.015
_HEAD_RADII = 0.022, 0.2


class Cutter:
    def __init__(self) -> None:
        config = Sam2Config.from_pretrained(_SAM)
        config.vision_config.backbone_feature_sizes = [[_SAM_SIDE // n] * 2 for n in (4, 8, 16)]
        config.prompt_encoder_config.image_size = _SAM_SIDE
        self._sam = Sam2Model.from_pretrained(_SAM, config=config).to(FAST_FLOAT)
        self._dino = Dinov2Model.from_pretrained(_DINO, attn_implementation="eager").to(FAST_FLOAT)
        self._finder = Finder()

    def things(self, name: str, rgb: ByteArray, rng: np.random.Generator) -> Things:
        with torch.inference_mode():
            return self._things(name, rgb, rng)

    def _things(self, name: str, rgb: ByteArray, rng: np.random.Generator) -> Things:
        seen = self._dino(_input(rgb, 14 * _DINO_PATCHES), output_attentions=True)
        tokens = seen.last_hidden_state[0].float()
        attention = seen.attentions[-1][0, :, 0, 1:].float().mean(dim=0)
        figures = self._finder.figures(rgb)
        drawn = [self._close_up(rgb, figure.box) for figure in figures]
        drawn += [_finer(logits) for logits in self._outlines(name, rgb, attention, rng)]
        figures += [Figure(Box(0, 0, 0, 0), NO_KIND, 0)] * (len(drawn) - len(figures))
        numbers = _distinct(drawn)
        logits = torch.stack([torch.empty(_SIDE, _SIDE), *(drawn[n] for n in numbers)])[1:]
        kinds = np.array([figures[number].kind for number in numbers], int)
        cover = functional.adaptive_avg_pool2d((logits > 0).float(), _DINO_PATCHES).flatten(1)
        heads = _heads(logits.numpy() > 0, np.flatnonzero(kinds == PERSON).tolist(), rgb.shape)
        return Things(
            logits=(logits * 8).clamp(-127, 127).to(torch.int8).numpy(),
            meanings=functional.normalize(cover @ tokens[1:]).numpy(),
            salience=(cover @ attention / cover.sum(dim=1) / attention.mean()).numpy(),
            kinds=kinds,
            hidden=np.array([figures[number].hidden for number in numbers]),
            heads=heads,
            poses=np.array([self._pose(rgb, *head[1:] * rgb.shape[1]) for head in heads]),
            scene=functional.normalize(tokens[0], dim=0).numpy(),
        )

    def _close_up(self, rgb: ByteArray, box: Box) -> torch.Tensor:
        """Logits over the whole photo, from the surroundings of `box`. Empty where SAM doubts."""
        margin = 0.15 * np.array(box[2:]) + 8
        near = clip_box((*(box[:2] - margin), *(box[2:] + 2 * margin)), *rgb.shape[1::-1])
        corners = (np.array([box[:2], np.add(box[:2], box[2:])]) - near[:2]) / near[2:]
        drawn = self._sam(
            _input(rgb[near.slices], _SAM_SIDE),
            input_boxes=torch.tensor(corners * _SAM_SIDE).float().view(1, 1, 4),
            multimask_output=False,
        )
        logits = drawn.pred_masks[0, 0, 0].float()
        whole = np.full(rgb.shape[:2], _OUTSIDE, np.float32)
        if _stability(logits) > _LEAST_FOR_FIGURE:
            whole[near.slices] = cv2.resize(_without_specks(logits.numpy()), near[2:])
        return torch.from_numpy(cv2.resize(whole, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA))

    def _pose(self, rgb: ByteArray, x: float, y: float, radius: float) -> FloatArray:
        side = round(2.4 * radius)
        head = np.asarray(cv2.getRectSubPix(rgb, (side, side), (x, y + radius / 4)), np.uint8)
        tokens = self._dino(_input(head, 14 * _HEAD_PATCHES)).last_hidden_state[0, 1:].float()
        parts = functional.adaptive_avg_pool2d(
            tokens.T.unflatten(1, (_HEAD_PATCHES, -1)), _POSE_PARTS
        )
        return np.asarray(functional.normalize(parts.flatten(), dim=0))

    def _outlines(
        self, name: str, rgb: ByteArray, attention: torch.Tensor, rng: np.random.Generator
    ) -> list[torch.Tensor]:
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
        return [logits for logits in candidates if _stability(logits) > _LEAST_STABILITY]


def _stability(logits: torch.Tensor) -> float:
    """Near 1 for an outline that hardly depends on where the logits are cut."""
    return float((logits > 1).sum() / (logits > -1).sum())


def _without_specks(logits: FloatArray) -> FloatArray:
    """With small islands and small holes gone."""
    least = _SPECK * (logits > 0).sum()
    for side in 1, -1:
        parts, _ = ndimage.label(side * logits > 0)
        specks = (np.bincount(parts.ravel()) < least)[parts] & (parts > 0)
        logits = np.where(specks, np.float32(-3 * side), logits)
    return logits


def _finer(logits: torch.Tensor) -> torch.Tensor:
    return functional.interpolate(logits[None, None], _SIDE, mode="bilinear")[0, 0]


def _distinct(drawn: list[torch.Tensor]) -> list[int]:
    """The numbers of those with a fair size, each thing once."""
    masks, kept = [logits > 0 for logits in drawn], list[int]()
    for number, mask in enumerate(masks):
        repeated = any((masks[n] & mask).sum() > 0.75 * (masks[n] | mask).sum() for n in kept)
        if _SHARES[0] < mask.float().mean() < _SHARES[1] and not repeated:
            kept.append(number)
    return kept


def _heads(masks: BoolArray, people: list[int], shape: tuple[int, ...]) -> FloatArray:
    """As `Things.heads`, but for those that the photo's edge cuts off or that hardly show."""
    size, heads = (_SIDE, round(_SIDE * shape[0] / shape[1])), []
    for number in people:
        person = cv2.resize(masks[number].view(np.uint8), size) > 0
        x, y, radius = head_of(person)
        if not person[0].any() and _HEAD_RADII[0] < radius / person.size**0.5 < _HEAD_RADII[1]:
            heads.append((number, (x + 0.5) / _SIDE, (y + 0.5) / _SIDE, radius / _SIDE))
    return np.reshape(heads, (-1, 4))


def _input(rgb: ByteArray, side: int) -> torch.Tensor:
    return standard_input(rgb, side, side).to(FAST_FLOAT)

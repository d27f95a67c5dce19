"""Finds the whole people, animals and objects in a photo, with DETR (Carion et al. 2020)."""

import re
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box, clip_box
from training.library.things import PERSON
from training.precision import fast_floats

_DETR, _CLASSES = "facebook/detr-resnet-50", 91
_PIXELS = 130_000
_SURE = 0.85
_LEAST_SIDE, _SHARES = 90, (0.015, 0.85)
_MOST_HIDDEN = 0.25
_ANIMALS = range(16, 26)
_MOST = 2
_RENAMED = {
    r"conv_encoder\.": "",
    r"model\.conv1": "model.embedder.embedder.convolution",
    r"model\.bn1": "model.embedder.embedder.normalization",
    r"layer(\d)\.": lambda found: f"encoder.stages.{int(found[1]) - 1}.layers.",
    r"conv(\d)": lambda found: f"layer.{int(found[1]) - 1}.convolution",
    r"bn(\d)": lambda found: f"layer.{int(found[1]) - 1}.normalization",
    r"downsample\.0": "shortcut.convolution",
    r"downsample\.1": "shortcut.normalization",
}
"""The published weights name their ResNet's layers as timm does, which would need torchvision."""


@dataclass(frozen=True)
class Figure:
    box: Box
    kind: int
    hidden: float

    @property
    def is_alive(self) -> bool:
        return self.kind == PERSON or self.kind in _ANIMALS


class Finder:
    def __init__(self) -> None:
        weights = load_file(hf_hub_download(_DETR, "model.safetensors"))
        backbone = ResNetConfig(out_features=["stage4"])
        self._detr = DetrForObjectDetection.from_pretrained(
            None,
            config=DetrConfig(backbone_config=backbone, num_labels=_CLASSES),
            state_dict={_renamed(name): v for name, v in weights.items() if v.ndim},
        ).to(memory_format=torch.channels_last)

    def figures(self, rgb: ByteArray) -> list[Figure]:
        """The few that an editor would sooner cut out: large, alive and in plain view."""
        height, width = rgb.shape[:2]
        scale = (_PIXELS / (height * width)) ** 0.5
        with fast_floats():
            found = self._detr(standard_input(rgb, round(width * scale), round(height * scale)))
        chances, kinds = found.logits[0].float().softmax(dim=1)[:, :_CLASSES].max(dim=1)
        places = found.pred_boxes[0, chances > _SURE].float().numpy() * ((width, height) * 2)
        boxes = [clip_box((x - w / 2, y - h / 2, w, h), width, height) for x, y, w, h in places]
        figures = [
            Figure(box, kind, _hidden(box, boxes, (height, width)))
            for box, kind in zip(boxes, kinds[chances > _SURE].tolist(), strict=True)
        ]
        usable = [figure for figure in figures if _is_usable(figure, height, width)]
        best = sorted(usable, key=_appeal, reverse=True)[:_MOST]
        return best[:1] + [figure for figure in best[1:] if figure.is_alive]


def standard_input(rgb: ByteArray, width: int, height: int) -> torch.Tensor:
    """(1, 3, height, width), as networks that learned from ImageNet expect it."""
    resized = cv2.resize(rgb, (width, height), interpolation=cv2.INTER_AREA) / 255
    standard = (resized - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
    return torch.from_numpy(standard)[None].permute(0, 3, 1, 2).float()


def _renamed(name: str) -> str:
    for theirs, ours in _RENAMED.items():
        name = re.sub(theirs, ours, name)  # type: ignore[call-overload]
    return name


def _hidden(box: Box, boxes: list[Box], shape: tuple[int, int]) -> float:
    """What reaches further down in a photo mostly stands in front."""
    covered = np.zeros(shape, bool)
    for other in boxes:
        if other.top + other.height > box.top + box.height:
            covered[other.slices] = True
    return float(covered[box.slices].mean())


def _is_usable(figure: Figure, height: int, width: int) -> bool:
    """A large person may be cut off or hidden, since the head alone can serve."""
    box = figure.box
    share = box.width * box.height / (height * width)
    if max(box[2:]) < _LEAST_SIDE or not _SHARES[0] < share < _SHARES[1] or box.top < height / 200:
        return False
    at_side = min(box.left, width - box.left - box.width) < width / 100
    in_plain_view = not at_side and figure.hidden < _MOST_HIDDEN
    return in_plain_view or (figure.kind == PERSON and share > 0.1)


def _appeal(figure: Figure) -> float:
    area = figure.box.width * figure.box.height
    return area * (1.1 - figure.hidden) * (4 if figure.is_alive else 1)

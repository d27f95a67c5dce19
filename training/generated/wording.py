"""Sentences whose meanings SigLIP 2 compares with a picture's."""

from collections.abc import Iterable

import numpy as np
import torch
from transformers import AutoTokenizer, SiglipTextModel

from splicecore.base.arrays import FloatArray
from splicecore.detectors.generated.heads import MEDIA, Medium
from splicecore.runtime.descriptions import unit
from training.networks.generated import PRETRAINED

_SUBJECTS = (
    *("", "a person", "a crowd", "an animal", "food", "an object"),
    *("a room", "a city street", "a landscape"),
)
_GENERATED = "{}, midjourney", "{}, generative ai"
_TAKEN = (
    *("a photo of {}", "{}, flickr photo", "{}, news photo, reuters"),
    *("{}, unsplash", "{}, stock photo"),
)
_MEDIA: dict[Medium, tuple[str, ...]] = {
    "photo": (
        *("a photo", "a news photo", "a black and white photograph", "a portrait photo"),
        *("a photograph of people", "a photo of a place", "a photo of an animal"),
        *("a photo of food", "a photo of a sign", "a close-up photo of an object"),
    ),
    "drawing": (
        *("a drawing", "a cartoon", "a painting", "an illustration", "clip art"),
        *("a pencil sketch", "an anime picture"),
    ),
    "poster": (
        "a poster with text",
        "a logo",
        "an infographic",
        "a chart",
        "a map",
        "a book cover",
    ),
    "rendering": ("a 3d rendering", "a video game screenshot"),
    "text": ("a page of text", "a screenshot of a website", "a scanned document"),
}
_TOKENS = 64


class Reader:
    """SigLIP 2's text tower."""

    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(PRETRAINED)
        self._tower = SiglipTextModel.from_pretrained(PRETRAINED)

    def meanings(self, sentences: Iterable[str]) -> FloatArray:
        tokens = self._tokenizer(
            list(sentences), padding="max_length", max_length=_TOKENS, return_tensors="pt"
        )
        with torch.no_grad():
            return unit(self._tower(**tokens).pooler_output.numpy())

    def way(self, start: Iterable[str], end: Iterable[str]) -> FloatArray:
        """From the mean meaning of some sentences to that of others."""
        return np.asarray(self.meanings(end).mean(axis=0) - self.meanings(start).mean(axis=0))


def meanings() -> dict[str, FloatArray]:
    """`wording`, `sentences` and `media`, as `Heads` holds them. The first is not yet scaled."""
    reader = Reader()
    taken, generated = (
        [form.format(subject).strip(", ") for form in forms for subject in _SUBJECTS]
        for forms in (_TAKEN, _GENERATED)
    )
    return {
        "wording": reader.way(taken, generated),
        "sentences": reader.meanings(sentence for medium in MEDIA for sentence in _MEDIA[medium]),
        "media": np.repeat(range(len(MEDIA)), [len(_MEDIA[medium]) for medium in MEDIA]),
    }

"""The example photos that come with the app. `training/examples.py` composes them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

from splicecore.base.arrays import BoolArray
from splicecore.base.paths import EXAMPLES

INDEX = EXAMPLES / "index.json"

ExampleKind = Literal["found", "cloned", "two_copies", "screenshot", "ai_label", "quiet", "missed"]

_TRUTHS: dict[ExampleKind, str] = {
    "found": "We pasted something into this example.",
    "cloned": "We copied part of this example to a second place in it.",
    "two_copies": "We edited this example, and kept the copy from before the edit.",
    "screenshot": "We made up this post, and left its photo untouched.",
    "ai_label": "We edited this example, and wrote its AI label ourselves.",
    "quiet": "This example is untouched.",
    "missed": "We pasted something into this example, and the check misses it.",
}


@dataclass(frozen=True)
class Example:
    key: str
    title: str
    """What the picture shows. It does not give the answer away."""
    kind: ExampleKind
    lesson: str
    credit: str

    @property
    def truth(self) -> str:
        """One sentence on what was done to the picture. The lesson follows it."""
        return _TRUTHS[self.kind]

    @property
    def spliced(self) -> bool:
        """Whether part of the photo was changed, so that it has a true mask."""
        return self.kind not in ("quiet", "screenshot")

    @property
    def path(self) -> Path:
        return EXAMPLES / f"{self.key}.jpg"

    @property
    def other_path(self) -> Path | None:
        """The copy from before the edit, to compare with; only the two-copies example has one."""
        return EXAMPLES / f"{self.key}-earlier.jpg" if self.kind == "two_copies" else None

    @property
    def mask_path(self) -> Path | None:
        return EXAMPLES / "masks" / f"{self.key}.png" if self.spliced else None

    def true_mask(self) -> BoolArray | None:
        """The changed pixels (height, width); None for an untouched photo."""
        if self.mask_path is None:
            return None
        with Image.open(self.mask_path) as mask:
            return np.asarray(mask, bool)


@dataclass(frozen=True)
class StockPhoto:
    """An untouched photo to cut pieces from or paste them into. It is not shown as an example."""

    key: str
    title: str
    credit: str

    @property
    def path(self) -> Path:
        return EXAMPLES / "stock" / f"{self.key}.jpg"


def load_stock() -> list[StockPhoto]:
    return [StockPhoto(**entry) for entry in json.loads(INDEX.read_bytes())["stock"]]


def load_examples() -> list[Example]:
    return [Example(**entry) for entry in json.loads(INDEX.read_bytes())["examples"]]


def example_of(kind: ExampleKind) -> Example:
    """The first example of this kind."""
    return next(example for example in load_examples() if example.kind == kind)

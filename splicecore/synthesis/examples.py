"""The example photos that come with the app. `training/examples.py` composes them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

from splicecore.base.arrays import BoolArray
from splicecore.base.paths import EXAMPLES
from splicecore.messages import say

INDEX = EXAMPLES / "index.json"

ExampleKind = Literal[
    "found", "cloned", "two_copies", "screenshot", "ai_label", "redrawn", "quiet", "missed"
]


@dataclass(frozen=True)
class Example:
    key: str
    kind: ExampleKind
    credit: str

    @property
    def title(self) -> str:
        return say(f"examples-{self.key}-title")

    @property
    def truth(self) -> str:
        """One sentence on what was done to the picture. The lesson follows it."""
        return say(f"examples-{self.key}-truth")

    @property
    def lesson(self) -> str:
        return say(f"examples-{self.key}-lesson")

    @property
    def spliced(self) -> bool:
        """Whether the photo was changed, in part or as a whole."""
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
        is_partly_changed = self.spliced and self.kind != "redrawn"
        return EXAMPLES / "masks" / f"{self.key}.png" if is_partly_changed else None

    def true_mask(self) -> BoolArray | None:
        """The changed pixels (height, width); None unless just a part was changed."""
        if self.mask_path is None:
            return None
        with Image.open(self.mask_path) as mask:
            return np.asarray(mask, bool)


@dataclass(frozen=True)
class StockPhoto:
    """An untouched photo to cut pieces from or paste them into. It is not shown as an example."""

    key: str
    credit: str

    @property
    def title(self) -> str:
        return say(f"examples-{self.key}-title")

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

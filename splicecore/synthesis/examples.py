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

ExampleKind = Literal["found", "missed", "quiet", "misleading"]


@dataclass(frozen=True)
class Example:
    key: str
    title: str
    """What the picture shows. It does not give the answer away."""
    kind: ExampleKind
    """A splice that is found or missed; an untouched photo whose maps are quiet or misleading."""
    lesson: str
    credit: str

    @property
    def spliced(self) -> bool:
        return self.kind in ("found", "missed")

    @property
    def path(self) -> Path:
        return EXAMPLES / f"{self.key}.jpg"

    @property
    def mask_path(self) -> Path | None:
        return EXAMPLES / "masks" / f"{self.key}.png" if self.spliced else None

    def true_mask(self) -> BoolArray | None:
        """The pasted pixels (height, width); None for an untouched photo."""
        if self.mask_path is None:
            return None
        with Image.open(self.mask_path) as mask:
            return np.asarray(mask, bool)


def load_examples() -> list[Example]:
    return [Example(**entry) for entry in json.loads(INDEX.read_bytes())["examples"]]

"""Packs SigLIP 2's picture tower, and words what a montage looks like. Nothing is trained."""

import json
from pathlib import Path

import numpy as np

from splicecore.batch.outputs import write_whole
from splicecore.checking.montage import FILE
from splicecore.runtime.descriptions import INPUTS, NETWORK, describe, middle, unit
from splicecore.runtime.manifest import write_entry
from training.generated.backbone import write_backbone
from training.generated.wording import Reader
from training.networks.generated import PRETRAINED
from training.workspace import Run

_PHOTOS = "a photo", "a news photo", "a real photograph", "a flickr photo", "photo by reuters"
_MONTAGES = (
    *("a photoshopped picture", "a fake photo, photo montage"),
    *("photo manipulation, composite image", "badly photoshopped", "face swap"),
)
_SPREAD = 0.8
"""In log odds: the standard deviation that untouched photos get."""
_TYPICAL = 8


def perform(run: Run, _folder: Path) -> None:
    shelf, network = run.shelf("cues"), run.models / f"{NETWORK}.onnx.gz"
    typical = shelf.entries[:_TYPICAL]
    write_backbone(network, [middle(shelf.photo(entry).rgb) for entry in typical])
    recipe = f"training.run: the picture tower of {PRETRAINED}, quantised"
    write_entry(network, INPUTS, recipe, "Apache-2.0")
    write_wording(run)


def write_wording(run: Run) -> None:
    shelf, wording = run.shelf("calibrate"), Reader().way(_PHOTOS, _MONTAGES).astype(float)
    entries = shelf.entries[: run.recipe.montage.count]
    squares = (middle(shelf.photo(entry).rgb) for entry in entries)
    along = np.array([wording @ unit(describe(square, run.models)[1]) for square in squares])
    scale = _SPREAD / along.std()
    stored = {"wording": (scale * wording).round(4).tolist(), "usual": scale * along.mean()}
    write_whole(run.models / FILE, (json.dumps(stored) + "\n").encode())
    run.list_model(FILE, {}, "montage", f"Apache-2.0, as {PRETRAINED} is")

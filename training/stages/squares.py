"""Cuts squares from generated pictures and from photos, as they are, for the next stage."""

from functools import partial
from pathlib import Path

import numpy as np

from splicecore.detectors.generated.tiles import at_web_size
from splicecore.imaging.loading import load_photo
from training.edits.chance import weighted
from training.generated import supply
from training.library.squares import detailed_square
from training.workspace import Arrays, Run


def perform(run: Run, folder: Path) -> None:
    classes = {
        "generated": supply.generated_pictures(run),
        "photos": run.shelf("cues", "fusion").entries,
    }
    for name, entries in classes.items():
        weights = {run.photos / entry.name: supply.weight_of(entry) for entry in entries}
        make = partial(_square, weights, run.recipe.seed)
        run.make_files(folder / name, run.recipe.squares.count, make)


def _square(weights: dict[Path, float], seed: int, number: int) -> Arrays:
    rng = np.random.default_rng([seed, number])
    return {"square": detailed_square(at_web_size(load_photo(weighted(weights, rng)).rgb), rng)}

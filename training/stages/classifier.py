"""Trains the GKSWF classifier."""

from pathlib import Path

from splicecore.gkswf.descriptor import FEATURE_NAMES
from training.classifier import describe, fold_shelves, write_model
from training.workspace import Run

_FILE = "gkswf.npz"


def perform(run: Run, _folder: Path) -> None:
    shelves = fold_shelves(run.photos, run.entries)
    pairs_per_fold = run.recipe.classifier.count // (2 * len(shelves))
    write_model(describe(shelves, pairs_per_fold), run.models / _FILE)
    run.list_model(_FILE, {"features": FEATURE_NAMES}, "classifier")

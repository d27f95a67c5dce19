"""Outlines the things in the photos. The results lie beside the photos, for all runs."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
from tqdm import tqdm

from training.library.cutting import Cutter
from training.workspace import Run, write_arrays


def perform(run: Run, _folder: Path) -> None:
    shelf = run.shelf("cues", "fusion")
    # Street views hold little to cut out.
    entries = [entry for entry in shelf.entries if not entry.name.startswith("mapillary")]
    cutter = Cutter()
    for entry in tqdm(entries[: run.recipe.outlines.photos], "outlines", disable=None):
        if not (path := shelf.prepared("outlines", entry)).exists():
            rng = np.random.default_rng(int(entry.blob, 16))
            write_arrays(path, asdict(cutter.things(entry.name, shelf.photo(entry).rgb, rng)))

"""Outlines things and regenerates squares. The results lie beside the photos, for all runs."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import numpy as np
from tqdm import tqdm

from splicecore.base.arrays import ByteArray
from training.edits.chance import Rng
from training.library.boxes import coco_boxes
from training.library.cutting import Cutter
from training.library.fills import Regenerator
from training.library.listing import ROLE_SHARES, Entry
from training.library.shelf import Shelf
from training.workspace import Arrays, Run, write_arrays

_LARGEST_FILL_HOST = 600_000  # In bytes. In a larger photo the square would be too small a part.


def perform(run: Run, _folder: Path) -> None:
    cutter, regenerator = Cutter(), Regenerator()
    for role in "cues", "fusion":
        shelf = run.shelf(role)
        share = ROLE_SHARES[role] / (ROLE_SHARES["cues"] + ROLE_SHARES["fusion"])
        # Street views hold little to cut out. The hash gives a fixed order that favours no set.
        entries = [entry for entry in shelf.entries if not entry.name.startswith("mapillary")]
        entries.sort(key=lambda entry: (entry.name not in coco_boxes(), entry.blob))
        outlined = entries[: round(share * run.recipe.prepare.outlined)]
        _each(shelf, outlined, "things", lambda *photo: asdict(cutter.things(*photo)))
        small = [e for e in entries if shelf.path(e).stat().st_size < _LARGEST_FILL_HOST]
        small.sort(key=lambda entry: entry.blob)
        regenerated = small[: round(share * run.recipe.prepare.regenerated)]
        _each(shelf, regenerated, "fills", lambda _, rgb, rng: regenerator.fill(rgb, rng))


def _each(
    shelf: Shelf, entries: list[Entry], kind: str, make: Callable[[str, ByteArray, Rng], Arrays]
) -> None:
    for entry in tqdm(entries, kind, disable=None):
        path = shelf.prepared(kind, entry)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            rng = np.random.default_rng(int(entry.blob, 16))
            write_arrays(path, make(entry.name, shelf.photo(entry).rgb, rng))

"""Sends a square of each photo through each decoder. The results lie beside the photos."""

from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from tqdm import tqdm

from splicecore.base.arrays import ByteArray
from splicecore.imaging.loading import load_photo
from training.library.listing import Entry
from training.library.round_trips import Decoder, square_to_send
from training.library.shelf import Shelf
from training.library.squares import DECODERS
from training.workspace import Run, write_arrays

_AT_ONCE = 8


def perform(run: Run, _folder: Path) -> None:
    shelf, wanted = run.shelf("cues", "fusion"), run.recipe.round_trips
    for name in DECODERS[: wanted.decoders]:
        missing = [
            e for e in shelf.entries[: wanted.photos] if not shelf.prepared(name, e).exists()
        ]
        _send(shelf, missing, name, Decoder(name), run.jobs)


def _send(shelf: Shelf, entries: list[Entry], name: str, decoder: Decoder, jobs: int) -> None:
    seeds = [[DECODERS.index(name), int(entry.blob, 16)] for entry in entries]
    cut = (delayed(_square)(shelf.path(e), seed) for e, seed in zip(entries, seeds, strict=True))
    squares = Parallel(jobs, return_as="generator", prefer="threads")(cut)
    for first in tqdm(range(0, len(entries), _AT_ONCE), name, disable=None):
        some = entries[first : first + _AT_ONCE]
        sent = [next(squares) for _ in some]
        returned = decoder.round_trips(sent, np.random.default_rng(seeds[first]))
        for entry, square, decoded in zip(some, sent, returned, strict=True):
            write_arrays(shelf.prepared(name, entry), {"pair": [square, decoded]})


def _square(path: Path, seed: list[int]) -> ByteArray:
    return square_to_send(load_photo(path).rgb, np.random.default_rng(seed))

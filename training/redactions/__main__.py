"""Trains the network that finds redactions: python -m training.redactions PHOTOS WORK

PHOTOS is the folder that training.library.gather fills. WORK keeps the checkpoint and the log.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.paths import MODELS
from splicecore.layout.redactions import INPUTS, NETWORK, STEP, WORKING_SIDE
from splicecore.layout.sampling import reduced
from splicecore.runtime.manifest import write_entry
from training.export import export
from training.fitting import Lessons, as_batch, fit
from training.library.listing import read_list
from training.library.shelf import Shelf
from training.networks.redactions import RedactionNetwork
from training.precision import fast_floats
from training.recipe import Schedule
from training.redactions.staging import SIDE, any_of, example

SEED = 0

_BATCH, _HARD = 24, 5
_SEARCHES = 0.25, 0.5, 0.75  # The shares of the training after which hard places are sought.
_HARD_SHARE = 0.12  # Of the photos.
_BLURS_FACES = "mapillary_dubai"


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the network that finds redactions.")
    parser.add_argument("photos", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--count", type=int, default=2600, help="of photos, all held in memory")
    parser.add_argument("--models", type=Path, default=MODELS, help="the folder to write to")
    args = parser.parse_args()
    photos = _photos(args.photos, args.count)
    torch.manual_seed(SEED)
    network = RedactionNetwork()
    args.work.mkdir(parents=True, exist_ok=True)
    _train(network, photos, Schedule(steps=args.steps, rate=0.004, batch=_BATCH), args.work)
    path = args.models / f"{NETWORK}.onnx"
    examples = [[255 * torch.rand(2, 3, *shape)] for shape in ((104, 136), (200, 96))]
    export(network, path, INPUTS, examples)
    recipe = f"training.redactions, seed {SEED}: {args.steps} steps on {len(photos)} photos"
    write_entry(path, INPUTS, recipe, "MIT")


def _photos(folder: Path, count: int) -> list[ByteArray]:
    """A quarter are at half the size, as the search sees each photo too."""
    listed = read_list()
    shelf = Shelf(folder, listed, "cues")
    entries = [*shelf.entries, *Shelf(folder, listed, "fusion").entries]
    entries = [entry for entry in entries if not entry.name.startswith(_BLURS_FACES)]
    return [
        reduced(shelf.photo(entry).rgb, WORKING_SIDE if number % 4 else WORKING_SIDE // 2)
        for number, entry in enumerate(sorted(entries, key=lambda entry: entry.blob)[:count])
    ]


def _train(
    network: RedactionNetwork, photos: Sequence[ByteArray], schedule: Schedule, work: Path
) -> None:
    hard: list[ByteArray] = []
    searches = list(_SEARCHES)

    def draw(rng: np.random.Generator, done: float) -> list[tuple[ByteArray, FloatArray]]:
        if searches and done >= searches[0]:
            del searches[0]
            hard.extend(_hard_places(network, photos))
        return [
            example(any_of(hard, rng), photos, rng, may_redact=rng.random() < 0.2)
            if hard and place < _HARD
            else example(any_of(photos, rng), photos, rng)
            for place in range(schedule.batch)
        ]

    fixed = np.random.default_rng(SEED)
    watched = [example(rgb, photos, fixed) for rgb in photos[:96]]
    lessons = Lessons(draw, lambda batch: [_loss(network, batch)])
    fit(network, lessons, lambda: {"fixed": _loss(network, watched).item()}, schedule, SEED, work)


def _loss(network: RedactionNetwork, batch: Sequence[tuple[ByteArray, FloatArray]]) -> Tensor:
    """A small redaction counts for more than its area."""
    squares, shares = zip(*batch, strict=True)
    truth = torch.from_numpy(np.stack(shares))[:, None]
    with fast_floats():
        logits = network(as_batch(squares))
    weights = 1 + truth * (0.2 / (truth.mean((2, 3), keepdim=True) + 0.01)).sqrt()
    return functional.binary_cross_entropy_with_logits(logits.float(), truth, weights)


def _hard_places(network: RedactionNetwork, photos: Sequence[ByteArray]) -> list[ByteArray]:
    """The surroundings of what most looks like a redaction in the untouched photos."""
    network.eval()
    places, reach = [], SIDE * 5 // 8
    for rgb in photos:
        even = rgb[: len(rgb) // 32 * 32, : rgb.shape[1] // 32 * 32]  # Each new size is slow.
        with torch.no_grad(), fast_floats():
            logits = network(as_batch([even]))[0, 0].float().numpy()
        row, col = np.unravel_index(logits.argmax(), logits.shape)
        top, left = (max(STEP * int(place) - reach, 0) for place in (row, col))
        places.append((logits.max(), rgb[top : top + 2 * reach, left : left + 2 * reach]))
    network.train()
    places.sort(key=lambda place: -place[0])
    return [rgb for _, rgb in places[: round(_HARD_SHARE * len(places))]]


if __name__ == "__main__":
    main()

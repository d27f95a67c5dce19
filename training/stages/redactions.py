"""Trains the network that finds redactions."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.layout.redactions import INPUTS, NETWORK, STEP, WORKING_SIDE
from splicecore.layout.sampling import reduced
from training.export import export
from training.fitting import Lessons, as_batch, fit
from training.networks.redactions import RedactionNetwork
from training.precision import fast_floats
from training.recipe import Schedule
from training.redactions.staging import SIDE, any_of, example
from training.workspace import Run

_MOST_PHOTOS = 2600  # All are held in memory.
_HARD_IN_BATCH = 0.2
_SEARCHES = 0.25, 0.5, 0.75  # The shares of the training after which hard places are sought.
_HARD_SHARE = 0.12  # Of the photos.
_BLURS_FACES = "mapillary_dubai"


def perform(run: Run, folder: Path) -> None:
    photos, seed = _photos(run), run.recipe.seed
    torch.manual_seed(seed)
    network = RedactionNetwork()
    _train(network, photos, run.recipe.redactions, seed, folder)
    examples = [[255 * torch.rand(2, 3, *shape)] for shape in ((104, 136), (200, 96))]
    export(network, run.models / f"{NETWORK}.onnx", INPUTS, examples)
    run.list_model(f"{NETWORK}.onnx", INPUTS, "redactions")


def _photos(run: Run) -> list[ByteArray]:
    """A quarter are at half the size, as the search sees each photo too."""
    shelf = run.shelf("cues", "fusion")
    entries = [entry for entry in shelf.entries if not entry.name.startswith(_BLURS_FACES)]
    return [
        reduced(shelf.photo(entry).rgb, WORKING_SIDE if number % 4 else WORKING_SIDE // 2)
        for number, entry in enumerate(entries[:_MOST_PHOTOS])
    ]


def _train(
    network: RedactionNetwork,
    photos: Sequence[ByteArray],
    schedule: Schedule,
    seed: int,
    work: Path,
) -> None:
    hard: list[ByteArray] = []
    searches = list(_SEARCHES)

    def draw(rng: np.random.Generator, done: float) -> list[tuple[ByteArray, FloatArray]]:
        if searches and done >= searches[0]:
            del searches[0]
            hard.extend(_hard_places(network, photos))
        return [
            example(any_of(hard, rng), photos, rng, may_redact=rng.random() < 0.2)
            if hard and place < _HARD_IN_BATCH * schedule.batch
            else example(any_of(photos, rng), photos, rng)
            for place in range(schedule.batch)
        ]

    fixed = np.random.default_rng(seed)
    watched = [example(rgb, photos, fixed) for rgb in photos[:96]]
    lessons = Lessons(draw, lambda batch: [_loss(network, batch)])
    fit(network, lessons, lambda: {"fixed": _loss(network, watched).item()}, schedule, seed, work)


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

"""The pictures that the heads learn from, and the network's descriptions of them."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.batch.outputs import write_whole
from splicecore.detectors.generated.views import DETAIL, SMALLEST_SIDE, describe, square, views
from splicecore.imaging.loading import load_photo
from training.edits.chance import Rng, log_uniform
from training.edits.circulation import resize
from training.edits.looks import lettered
from training.generated.copies import circulated
from training.library.gather import blob_id
from training.library.listing import Entry

LIST = Path(__file__).with_name("pictures.csv")
"""The generated pictures. `device` names the generator."""

_POLISHED = {"unsplash": 12, "unsplash_azure": 12, "clic2025": 12, "cid22": 6, "dreambooth": 1}
"""Folders, with their weights. With less, the heads learn to tell polished from plain."""
_GENERATORS = {"Stable Diffusion 3": 0.3, "unknown": 2}
"""The first made only portraits, and the pictures of unknown make are the most varied."""
_USUAL = 900
"""Few pictures that circulate have a longer short side."""

Squares = Callable[[ByteArray, Rng], list[ByteArray]]


def is_polished(entry: Entry) -> bool:
    """Stock photos and their like, which look the most like generated pictures."""
    return entry.name.partition("/")[0] in _POLISHED


def weight_of(entry: Entry) -> float:
    """Within its class."""
    return _POLISHED.get(entry.name.partition("/")[0]) or _GENERATORS.get(entry.device, 1)


@dataclass(frozen=True)
class Descriptions:
    """Each is kept in a file named by its picture's hash, so a stopped run loses none."""

    run: Path
    seed: int

    def of(self, paths: Sequence[Path], squares: Squares, draw: int = 0) -> FloatArray:
        """(pictures, squares, 2, features). Another `draw` makes other random choices."""
        folder = self.run / "descriptions" / f"{squares.__name__}-{self.seed}-{draw}"
        folder.mkdir(parents=True, exist_ok=True)
        described = []
        for path in tqdm(paths, folder.name, disable=None):
            data = path.read_bytes()
            kept = folder / f"{blob_id(data)}.npy"
            if not kept.exists():
                rng = np.random.default_rng([self.seed, draw, int(kept.stem, 16)])
                file = io.BytesIO()
                np.save(file, describe(squares(load_photo(data).rgb, rng), self.run / "models"))
                write_whole(kept, file.getvalue())
            described.append(np.load(kept))
        return np.stack(described)


def for_learning(rgb: ByteArray, rng: Rng) -> list[ByteArray]:
    """A large square and a detail from anywhere, each out of a copy that has circulated."""
    shares = rng.uniform(0.75, 1), DETAIL * rng.uniform(0.8, 1.25)
    return [_circulated_square(rgb, share, rng) for share in shares]


def as_it_is(rgb: ByteArray, _rng: Rng) -> list[ByteArray]:
    return views(rgb)


def as_a_copy(rgb: ByteArray, rng: Rng) -> list[ByteArray]:
    return views(circulated(_at_web_size(rgb, 1, rng), SMALLEST_SIDE, rng))


def _circulated_square(rgb: ByteArray, share: float, rng: Rng) -> ByteArray:
    part = square(rgb, round(share * min(rgb.shape[:2])), rng.random(), rng.random())
    part = _at_web_size(np.ascontiguousarray(part[:, :: rng.choice([1, -1])]), share, rng)
    return circulated(part, round(share * SMALLEST_SIDE), rng)


def _at_web_size(rgb: ByteArray, share: float, rng: Rng) -> ByteArray:
    """A `share` of a picture, at times from a thumbnail or under lettering."""
    side = (
        log_uniform(SMALLEST_SIDE, 400, rng)
        if rng.random() < 0.08
        else rng.uniform(0.6, 1) * _USUAL
    )
    if share * side < min(rgb.shape[:2]):
        rgb = resize(rgb, share * side / min(rgb.shape[:2]), rng)
    return lettered(rgb, rng) if rng.random() < 0.05 else rgb

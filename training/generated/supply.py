"""The pictures that the heads learn from, and the network's descriptions of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.detectors.generated.heads import Look
from splicecore.imaging.loading import load_photo
from splicecore.runtime.descriptions import SMALLEST_SIDE, describe, square
from training.edits.chance import Rng, log_uniform
from training.edits.circulation import resize
from training.edits.looks import lettered
from training.generated.copies import circulated, random_scale
from training.library.gather import blob_id
from training.library.listing import Entry, UnsuitablePhotosError, read_list
from training.workspace import Arrays, Run, write_arrays

_POLISHED = {"unsplash": 12, "unsplash_azure": 12, "clic2025": 12, "cid22": 6, "dreambooth": 1}
"""Folders, with their weights. With less, the heads learn to tell polished from plain."""
_GENERATORS = {"Stable Diffusion 3": 0.3, "unknown": 2}
"""The first made only portraits, and the pictures of unknown make are the most varied."""
_USUAL = 900
"""Few pictures that circulate have a longer short side."""


def generated_pictures(run: Run) -> list[Entry]:
    entries = [entry for entry in read_list(run.generated_list) if not entry.unfit]
    if not all((run.photos / entry.name).is_file() for entry in entries):
        raise UnsuitablePhotosError(
            f"{run.photos} lacks generated pictures. Fetch them with: python -m "
            f"training.library.gather {run.photos} --clones CLONES --list {run.generated_list}"
        )
    return entries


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

    def of(self, paths: Sequence[Path], draw: int) -> FloatArray:
        """(pictures, 2, features). Another `draw` makes other random choices."""

        def measure(rgb: ByteArray, rng: Rng) -> Arrays:
            return {"described": describe(for_learning(rgb, rng), self.run / "models")}

        return np.stack([each["described"] for each in self._kept(paths, "squares", draw, measure)])

    def looks(self, paths: Sequence[Path], worn: bool) -> list[Look]:
        """Of the pictures as they are, or of copies that have gone round."""

        def measure(rgb: ByteArray, rng: Rng) -> Arrays:
            return asdict(Look.of(as_a_copy(rgb, rng) if worn else rgb, self.run / "models"))

        return [Look(**each) for each in self._kept(paths, "looks", int(worn), measure)]

    def _kept(
        self,
        paths: Sequence[Path],
        kind: str,
        draw: int,
        measure: Callable[[ByteArray, Rng], Arrays],
    ) -> Iterator[Arrays]:
        folder = self.run / "generated" / f"{kind}-{draw}"
        for path in tqdm(paths, folder.name, disable=None):
            data = path.read_bytes()
            kept = folder / f"{blob_id(data)}.npz"
            if not kept.exists():
                rng = np.random.default_rng([self.seed, draw, int(kept.stem, 16)])
                write_arrays(kept, measure(load_photo(data).rgb, rng))
            yield dict(np.load(kept))


def for_learning(rgb: ByteArray, rng: Rng) -> ByteArray:
    """A large square from anywhere, out of a copy that has circulated."""
    share = rng.uniform(0.75, 1)
    part = square(rgb, round(share * min(rgb.shape[:2])), rng.random(), rng.random())
    part = _at_web_size(np.ascontiguousarray(part[:, :: rng.choice([1, -1])]), share, rng)
    return _circulated(part, round(share * SMALLEST_SIDE), rng)


def as_a_copy(rgb: ByteArray, rng: Rng) -> ByteArray:
    return _circulated(_at_web_size(rgb, 1, rng), SMALLEST_SIDE, rng)


def _circulated(rgb: ByteArray, least_side: int, rng: Rng) -> ByteArray:
    return circulated(rgb, max(random_scale(rng), least_side / min(rgb.shape[:2])), rng)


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

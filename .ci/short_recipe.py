"""Trains by the short recipe, from the published backbones, and examines a photo with the result.

The photos are crops of the examples, so the models are of no use. It shows that one command still
makes every weight.
"""

import csv
import itertools
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.commands import COMMAND
from splicecore.base.paths import BUNDLED_MODELS, EXAMPLES, ROOT
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.runtime.manifest import read_manifest
from splicecore.synthesis.composites import random_crop
from training.library.gather import blob_id
from training.library.listing import Entry, role_of
from training.recipe import RECIPES

PHOTOS = "festival", "pier-earlier", "stock/dogs", "stock/stream", "stock/sunset"


def name_of(kind: str, number: int) -> str:
    return f"{'unsplash' if number % 2 else 'everyday'}/{kind}{number}.jpg"


def numbers(kind: str, each: int) -> Iterator[int]:
    """Those of the first few names in each role that training opens."""
    for role in "cues", "fusion", "calibrate":
        fitting = (n for n in range(1000) if role_of(name_of(kind, n)) == role)
        yield from itertools.islice(fitting, each)


def list_of_crops(photos: Path, kind: str, examples: tuple[str, ...], each: int) -> Path:
    """Each crop passes for a scene of its own, and every other one for a stock photo."""
    rng, entries = np.random.default_rng(0), []
    for number, example in zip(numbers(kind, each), itertools.cycle(examples), strict=False):
        rgb = load_photo(EXAMPLES / f"{example}.jpg").rgb
        data = encode(random_crop(rgb, (400, 480), rng), "JPEG", quality=92)
        name = name_of(kind, number)
        (photos / name).parent.mkdir(parents=True, exist_ok=True)
        (photos / name).write_bytes(data)
        entries.append(asdict(Entry(name, "", "", "", blob_id(data), "", "", name, "")))
    with (path := photos / f"{kind}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(entries[0]))
        writer.writeheader()
        writer.writerows(entries)
    return path


def main() -> None:
    with TemporaryDirectory() as scratch:
        photos, models = Path(scratch, "photos"), Path(scratch, "run", "models")
        command: list[str | Path] = [sys.executable, "-m", "training.run", RECIPES / "short.toml"]
        command += [photos, models.parent, "--list", list_of_crops(photos, "photo", PHOTOS, 10)]
        command += ["--generated", list_of_crops(photos, "generated", ("skyline",), 2)]
        subprocess.run(command, cwd=ROOT, check=True)
        made, bundled = read_manifest(models), read_manifest(BUNDLED_MODELS)
        if kept := [file for file in bundled if made[file].sha256 == bundled[file].sha256]:
            sys.exit(f"The recipe did not make {', '.join(kept)}.")
        environment = os.environ | {"SPLICECHECK_MODELS": str(models)}
        subprocess.run([*COMMAND, "analyze", EXAMPLES / "tower.jpg"], env=environment, check=True)


if __name__ == "__main__":
    main()

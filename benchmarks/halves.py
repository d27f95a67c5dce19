"""Which evaluation files may guide the design, and which only give the published rates."""

import csv
from pathlib import Path
from typing import Literal

from splicecore.batch.folders import find_photos
from training.library.evaluation import Half, listed_files

HALVED = ("news", "generated", "erased")
"""Every other set has guided a release, and is open as a whole."""
GUIDING = Path(__file__).with_name("guiding.csv")
"""The files of those other sets, with Git's hash of each, and the file that a copy repeats."""


def files(data: Path, name: str, kind: Literal["authentic", "spliced"], half: Half) -> list[Path]:
    """One class of one half of the set `name` in `data`. Copies of one picture count once."""
    if name in HALVED:
        return listed_files(data, f"{name}/{kind}", half)
    if half == "sealed":
        return []
    with GUIDING.open(encoding="utf-8", newline="") as file:
        copies = {data / row["name"] for row in csv.DictReader(file) if row["copy_of"]}
    return [path for path in find_photos((data / name).glob(kind))[0] if path not in copies]

"""The listed evaluation files, and the half that each belongs to. No weight is fitted on them.

In this list, `scene` is the SHA-256 of the source photo's file, and `unfit` names the file that
a copy repeats. Fetch them with: python -m training.library.gather DATA --clones CLONES --list LIST
"""

from pathlib import Path
from typing import Literal

from training.library.listing import Entry, UnsuitablePhotosError, read_list

LIST = Path(__file__).with_name("evaluation.csv")

Half = Literal["open", "sealed"]
"""The open half guides the design and may set a threshold. The sealed one is only measured."""


def half_of(source_sha256: str) -> Half:
    """By the first byte of the source photo's hash, so an edit goes with its original."""
    return "sealed" if bytes.fromhex(source_sha256)[0] % 2 else "open"


def listed_files(data: Path, folder: str, half: Half) -> list[Path]:
    """The files in `folder` of `data`, such as "news/authentic", with one copy of each picture."""
    paths = [data / entry.name for entry in _entries(folder) if half_of(entry.scene) == half]
    if missing := [path for path in paths if not path.is_file()]:
        raise UnsuitablePhotosError(
            f"{len(missing)} listed files are missing, such as {missing[0]}. Fetch them with: "
            f"python -m training.library.gather {data} --clones CLONES --list {LIST}"
        )
    return paths


def _entries(folder: str) -> list[Entry]:
    return [
        each for each in read_list(LIST) if each.name.startswith(f"{folder}/") and not each.unfit
    ]

"""Splits a folder of untouched photos by camera, so that no camera serves in two roles."""

import re
from pathlib import Path
from typing import Literal

Role = Literal["train", "calibrate", "test"]

# Cameras are dealt round in name order, so each role gets its share of every maker.
_DEAL: tuple[Role, ...] = ("train", "calibrate", "train", "test", "train")


def camera_of(path: Path) -> str:
    """A file's stem less a one-digit serial. Bare numbers are all from one scanner."""
    return "" if path.stem.isdigit() else re.sub(r"_\d$", "", path.stem)


def folds_of(paths: list[Path], count: int) -> list[list[Path]]:
    """`paths` dealt into `count` parts that share no camera."""
    cameras = sorted({camera_of(path) for path in paths})
    return [
        [path for path in paths if camera_of(path) in cameras[fold::count]] for fold in range(count)
    ]


def photos_for(role: Role, folder: Path) -> list[Path]:
    """The photos in `folder` that may be used to fit weights, to set thresholds, or to score."""
    paths = sorted(path for path in folder.iterdir() if path.is_file())
    cameras = sorted({camera_of(path) for path in paths})
    return [path for path in paths if _DEAL[cameras.index(camera_of(path)) % len(_DEAL)] == role]

"""Finds the photos among the files and folders that a user names."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from splicecore.batch.outputs import full_path, is_own_map
from splicecore.imaging.loading import EXTENSIONS
from splicecore.imaging.signatures import RAW_EXTENSIONS, starts_like_photo

# What file managers leave behind. "._name.jpg" holds a Mac's icon and labels, and no photo.
_LITTER = re.compile(r"\._.*|\.DS_Store|Thumbs\.db|desktop\.ini", re.DOTALL)


def expand_wildcards(paths: Iterable[Path]) -> Iterator[Path]:
    """Fills in `*` and `?`, which the shells of Windows leave to the program.

    A name that exists stands for itself, and so does a pattern that matches nothing.
    """
    for path in paths:
        pattern = str(path).replace("[", "[[]")  # as on Windows, a bracket is just a character
        matches = [] if os.path.lexists(path) else sorted(glob.glob(pattern))  # noqa: PTH207
        yield from map(Path, matches or [str(path)])


def find_photos(paths: Iterable[Path]) -> tuple[list[Path], int]:
    """Each photo once, in a stable order, and the number of other files that were passed over.

    What is named outright always counts, and so does a folder that cannot be listed: reading
    them gives the error that the user needs to see.
    """
    photos: dict[Path, Path] = {}
    others = 0
    for path in paths:
        for found, wanted in _walk(path) if os.path.isdir(path) else [(path, True)]:  # noqa: PTH112
            if wanted:
                photos.setdefault(full_path(found), found)
            else:
                others += 1
    return list(photos.values()), others


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name))


def has_photo_ending(path: Path) -> bool:
    return path.suffix[1:].lower() in EXTENSIONS + RAW_EXTENSIONS


def is_photo(path: Path) -> bool:
    """Whether there is such a file, and a search of its folder would take it."""
    return os.path.isfile(path) and _passes_for_photo(path)  # noqa: PTH113 - it never raises


def _passes_for_photo(path: Path) -> bool:
    """Whether a file is named as photos are, or starts as they do."""
    if has_photo_ending(path):
        return True
    try:
        if not path.is_file():  # reading a pipe would wait for ever
            return False
        with path.open("rb") as file:
            return starts_like_photo(file.read(32))
    except OSError:
        return False


def _walk(folder: Path) -> Iterator[tuple[Path, bool]]:
    closed: list[OSError] = []
    for parent, children, names in os.walk(folder, onerror=closed.append):
        children.sort()
        for name in sorted(name for name in names if not is_litter(name)):
            path = Path(parent, name)
            yield path, not is_own_map(name) and _passes_for_photo(path)
    for error in closed:
        yield Path(error.filename), True

"""Finds the photos among the files and folders that a user names."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from splicecore.batch.outputs import full_path, is_own_map
from splicecore.imaging.loading import EXTENSIONS
from splicecore.imaging.signatures import RAW_EXTENSIONS, starts_like_photo
from splicecore.sources import kinds

# What file managers leave behind. "._name.jpg" holds a Mac's icon and labels, and no photo.
# "~$name.docx" only says who has that document open.
_LITTER = re.compile(r"\._.*|~\$.*\.(docx|pptx|xlsx)|\.DS_Store|Thumbs\.db|desktop\.ini", re.DOTALL)


def expand_wildcards(paths: Iterable[Path]) -> Iterator[Path]:
    """Fills in `*` and `?`, which the shells of Windows leave to the program.

    A name that exists stands for itself, and so does a pattern that matches nothing.
    """
    for path in paths:
        pattern = str(path).replace("[", "[[]")  # as on Windows, a bracket is just a character
        matches = [] if os.path.lexists(path) else sorted(glob.glob(pattern))  # noqa: PTH207
        yield from map(Path, matches or [str(path)])


def find_photos(paths: Iterable[Path], with_sources: bool = False) -> tuple[list[Path], int]:
    """Each photo once, in a stable order, and the number of other files that were passed over.

    What is named outright always counts, and so does a folder that cannot be listed: reading
    them gives the error that the user needs to see. `with_sources` takes videos and documents too.
    """
    photos: dict[Path, Path] = {}
    others = 0
    for path in paths:
        is_folder = os.path.isdir(path)  # noqa: PTH112 - it never raises
        for found, wanted in _walk(path, with_sources) if is_folder else [(path, True)]:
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
    return os.path.isfile(path) and _passes_for_photo(path, True)  # noqa: PTH113 - it never raises


def _passes_for_photo(path: Path, with_sources: bool) -> bool:
    """Whether a file is named as photos are, or starts as they do."""
    if has_photo_ending(path) or (with_sources and path.suffix[1:].lower() in kinds.EXTENSIONS):
        return True
    try:
        if not path.is_file():  # reading a pipe would wait for ever
            return False
        with path.open("rb") as file:
            head = file.read(kinds.HEAD)
    except OSError:
        return False
    return starts_like_photo(head) or (with_sources and kinds.kind_of(head) in ("video", "pdf"))


def _walk(folder: Path, with_sources: bool) -> Iterator[tuple[Path, bool]]:
    closed: list[OSError] = []
    for parent, children, names in os.walk(folder, onerror=closed.append):
        children.sort()
        for name in sorted(name for name in names if not is_litter(name)):
            path = Path(parent, name)
            yield path, not is_own_map(name) and _passes_for_photo(path, with_sources)
    for error in closed:
        yield Path(error.filename), True

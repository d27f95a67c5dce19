"""The photos of one role, or of several. Each is read from the folder only when it is needed."""

from functools import cached_property
from pathlib import Path

import numpy as np

from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from training.library.catalogue import Catalogue
from training.library.listing import Entry, Role, UnsuitablePhotosError
from training.library.squares import DECODERS
from training.library.things import Things

FEWEST_SCENES = 4

# Streets of one city and kitchens must not crowd out people, events and landscapes.
_WEIGHTS = {"mapillary_dubai": 0.25, "openimages_doors": 0.4, "dreambooth": 0.7, "cid22": 2.0}


class Shelf:
    def __init__(self, folder: Path, entries: list[Entry], *roles: Role) -> None:
        self.folder = folder
        own = (entry for entry in entries if entry.role in roles and not entry.unfit)
        self.entries = sorted(own, key=lambda entry: entry.blob)
        """In a fixed order that favours no source, so the first few are a fair sample."""
        if len({entry.scene for entry in self.entries}) < FEWEST_SCENES:
            raise UnsuitablePhotosError(
                f'The list has fewer than {FEWEST_SCENES} scenes in the role "{roles[0]}". '
                "Add photos."
            )
        if missing := [entry.name for entry in self.entries if not self.path(entry).is_file()]:
            raise UnsuitablePhotosError(
                f"{folder} lacks {len(missing)} listed photos, such as {missing[0]}. "
                "Fill it with: python -m training.library.gather"
            )

    def path(self, entry: Entry) -> Path:
        return self.folder / entry.name

    def photo(self, entry: Entry) -> Photo:
        return load_photo(self.path(entry))

    def prepared(self, kind: str, entry: Entry) -> Path:
        """Where work on this photo is kept, for every run to share."""
        return self.folder / "prepared" / kind / f"{entry.blob}.npz"

    def things(self, entry: Entry) -> Things | None:
        path = self.prepared("outlines", entry)
        return Things.load(path) if path.is_file() else None

    def draw(self, rng: np.random.Generator, among: list[Entry] | None = None) -> Entry:
        entries = among or self.entries
        weights = np.array([_WEIGHTS.get(entry.name.partition("/")[0], 1) for entry in entries])
        return entries[rng.choice(len(entries), p=weights / weights.sum())]

    @cached_property
    def from_cameras(self) -> list[Entry]:
        """The files that a camera or a phone wrote itself."""
        return [entry for entry in self.entries if entry.device]

    @cached_property
    def round_trips(self) -> list[Path]:
        """Files with a "pair": a square of a photo, and what a diffusion decoder made of it."""
        paths = (self.prepared(decoder, entry) for entry in self.entries for decoder in DECODERS)
        return [path for path in paths if path.is_file()]

    def catalogued(self) -> "Shelf":
        """With its lists drawn up, so that no process that gets a copy has to do that again."""
        _ = self.catalogue, self.round_trips
        return self

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue((entry, self.things(entry)) for entry in self.entries)

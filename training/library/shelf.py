"""The photos of one role. Each is read from the folder only when it is needed."""

from functools import cached_property
from pathlib import Path

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from training.library.listing import Entry, Role, UnsuitablePhotosError
from training.library.squares import DECODERS
from training.library.things import Things

FEWEST_SCENES = 4

# Streets of one city and kitchens must not crowd out people, events and landscapes.
_WEIGHTS = {"mapillary_dubai": 0.25, "openimages_doors": 0.4, "dreambooth": 0.7, "cid22": 2.0}


class Shelf:
    def __init__(self, folder: Path, entries: list[Entry], role: Role) -> None:
        self.folder = folder
        self.entries = [entry for entry in entries if entry.role == role and not entry.unfit]
        if len({entry.scene for entry in self.entries}) < FEWEST_SCENES:
            raise UnsuitablePhotosError(
                f'The list has fewer than {FEWEST_SCENES} scenes in the role "{role}". Add photos.'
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
        path = self.prepared("things", entry)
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
    def catalogue(self) -> "Catalogue":
        return Catalogue(self)


class Catalogue:
    """Every thing that was outlined on a shelf, without its outline."""

    def __init__(self, shelf: Shelf) -> None:
        self.places: list[tuple[Entry, int]] = []
        meanings, scenes, salience, whole, shares = [], [], [], [], []
        for entry in shelf.entries:
            if things := shelf.things(entry):
                for number, logits in enumerate(things.logits):
                    self.places.append((entry, number))
                    meanings.append(things.meanings[number])
                    scenes.append(things.scene)
                    salience.append(things.salience[number])
                    shares.append((logits > 0).mean())
                    whole.append(max(logits[0].max(), logits[:, [0, -1]].max()) <= 0)
        self.entries = list(dict.fromkeys(entry for entry, _ in self.places))
        if len({entry.scene for entry in self.entries}) < 2:
            raise UnsuitablePhotosError("Too few of the photos show anything that can be cut out.")
        self.meanings: FloatArray = np.array(meanings)
        self.scenes: FloatArray = np.array(scenes)
        self.salience: FloatArray = np.array(salience)
        self.shares: FloatArray = np.array(shares)
        self.whole = np.array(whole)
        """Not cut off by the top or a side of its photo."""
        self.scene_names = np.array([entry.scene for entry, _ in self.places])

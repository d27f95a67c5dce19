"""Trains the detector of generated pictures: python -m training.generated RECIPE PHOTOS DATA RUN

Everything is written to the folder RUN. The same command goes on where a stopped run left off.
"""

import argparse
import sys
import tomllib
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.detectors.generated import heads as stored
from splicecore.detectors.generated.heads import Heads
from splicecore.detectors.generated.views import INPUTS, NETWORK, views
from splicecore.imaging.loading import load_photo
from splicecore.runtime.manifest import write_entry
from training.generated import supply
from training.generated.backbone import write_backbone
from training.generated.probes import fit_heads, with_limit
from training.generated.supply import Descriptions, is_polished
from training.generated.wording import meanings
from training.library.evaluation import listed_files
from training.library.listing import Entry, Role, UnsuitablePhotosError, read_list
from training.library.shelf import Shelf
from training.networks.generated import PRETRAINED
from training.recipe import RunError
from training.workspace import copy_bundled_models, write_arrays

_TYPICAL = 8
_REPETITIVE = "mapillary_dubai", "openimages_doors"


@dataclass(frozen=True)
class Recipe:
    """training/recipes/generated.toml says what each is."""

    seed: int
    pictures: int
    draws: int
    false_alarms: dict[str, float]


@dataclass(frozen=True)
class Training:
    recipe: Recipe
    photos: Path
    data: Path
    run: Path

    def perform(self) -> None:
        models = copy_bundled_models(self.run)
        network, described = models / f"{NETWORK}.onnx.gz", self.run / "descriptions"
        if not described.exists():
            typical = self._paths(self._listed("cues"))[:_TYPICAL]
            write_backbone(network, [views(load_photo(path).rgb)[0] for path in typical])
            recipe = f"training.generated: the picture tower of {PRETRAINED}, quantised"
            write_entry(network, INPUTS, recipe, "Apache-2.0")
        heads = self.calibrated(self.fitted())
        arrays = asdict(heads) | {"format_version": stored.FORMAT_VERSION}
        write_arrays(models / stored.FILE, arrays)
        write_entry(models / stored.FILE, {}, f"training.generated: {asdict(self.recipe)}", "MIT")
        (self.run / "thresholds").mkdir(exist_ok=True)
        (self.run / "thresholds" / "done").touch()  # As training.promote wants it.

    def fitted(self) -> Heads:
        photos = self._listed("cues") + self._listed("fusion")
        polished = [entry for entry in photos if is_polished(entry)]
        everyday = [entry for entry in photos if not is_polished(entry) and _is_kept(entry)]
        generated = [entry for entry in read_list(supply.LIST) if not entry.unfit]
        if not all((self.photos / entry.name).is_file() for entry in generated):
            raise UnsuitablePhotosError(
                f"{self.photos} lacks generated pictures. Fetch them with: python -m "
                f"training.library.gather {self.photos} --clones CLONES --list {supply.LIST}"
            )
        described, labels, weights = [], [], []
        for group in generated, polished, everyday:
            entries = self._taken(group)
            for draw in range(1 if group is everyday else self.recipe.draws):
                paths = self._paths(entries)
                described.append(self._descriptions.of(paths, supply.for_learning, draw))
                labels += [group is generated] * len(entries)
                weights += [supply.weight_of(entry) for entry in entries]
        return fit_heads(np.concatenate(described), np.array(labels), np.array(weights), meanings())

    def calibrated(self, heads: Heads) -> Heads:
        shares = self.recipe.false_alarms
        return with_limit(heads, [(each, shares[name]) for name, each in self.untouched().items()])

    def untouched(self) -> dict[str, FloatArray]:
        """The photos that set the limit, by group: half as they are, and half as worn copies."""
        listed = self._listed("calibrate")
        groups = {
            "everyday": self._paths([entry for entry in listed if not is_polished(entry)]),
            "news": listed_files(self.data, "news/authentic", "open"),
            "polished": listed_files(self.data, "generated/authentic", "open")
            + self._paths([entry for entry in listed if is_polished(entry)]),
        }
        described = {}
        for name, paths in groups.items():
            taken = paths[: self.recipe.pictures]
            # The smaller groups are taken both ways.
            plain, worn = (taken[::2], taken[1::2]) if name == "everyday" else (taken, taken)
            described[name] = np.concatenate(
                [
                    self._descriptions.of(plain, supply.as_it_is),
                    self._descriptions.of(worn, supply.as_a_copy),
                ]
            )
        return described

    @property
    def _descriptions(self) -> Descriptions:
        return Descriptions(self.run, self.recipe.seed)

    def _listed(self, role: Role) -> list[Entry]:
        return Shelf(self.photos, read_list(), role).entries

    def _taken(self, entries: list[Entry]) -> list[Entry]:
        return sorted(entries, key=lambda entry: entry.blob)[: self.recipe.pictures]

    def _paths(self, entries: list[Entry]) -> list[Path]:
        return [self.photos / entry.name for entry in self._taken(entries)]


def _is_kept(entry: Entry) -> bool:
    """One in eight of the streets and doors, which must not crowd out the rest."""
    return not entry.name.startswith(_REPETITIVE) or int(entry.blob, 16) % 8 == 0


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the detector of generated pictures.")
    parser.add_argument("recipe", type=Path, help="such as training/recipes/generated.toml")
    parser.add_argument("photos", type=Path, help="the folder that training.library.gather filled")
    parser.add_argument(
        "data", type=Path, help="the evaluation sets; their open half sets the limit"
    )
    parser.add_argument("run", type=Path, help="this run's own folder")
    args = parser.parse_args()
    try:
        recipe = Recipe(**tomllib.loads(args.recipe.read_text(encoding="utf-8")))
    except (OSError, TypeError, tomllib.TOMLDecodeError) as error:
        sys.exit(f"{args.recipe} is not a recipe like training/recipes/generated.toml: {error}")
    try:
        Training(recipe, args.photos, args.data, args.run).perform()
    except (RunError, UnsuitablePhotosError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

"""A run's own folder: a subfolder for each stage, and the candidate models."""

import io
import json
import shutil
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from joblib import Parallel, delayed
from tqdm import tqdm

from splicecore.base.paths import BUNDLED_MODELS
from splicecore.batch.outputs import write_whole
from splicecore.runtime.manifest import InputNames, write_entry
from training.library.evaluation import listed_files
from training.library.listing import GENERATED, Entry, Role
from training.library.shelf import Shelf
from training.recipe import Recipe, RunError

Arrays = Mapping[str, Any]
_FILES_PER_JOB = 100


@dataclass(frozen=True)
class Run:
    recipe: Recipe
    photos: Path
    entries: list[Entry]
    folder: Path
    jobs: int = 1
    data: Path | None = None
    """The folder of evaluation sets."""
    generated_list: Path = GENERATED

    @property
    def models(self) -> Path:
        """Starts as a copy of the bundled models. Each stage replaces its own files."""
        return self.folder / "models"

    def shelf(self, *roles: Role) -> Shelf:
        return Shelf(self.photos, self.entries, *roles)

    def untouched(self, name: str) -> list[Path]:
        """The untouched photos of this evaluation set that may set a threshold."""
        if self.data is None:
            raise RunError("This recipe sets limits on news photos. Name their folder with --data.")
        return listed_files(self.data, f"{name}/authentic", "open")

    def open(self) -> None:
        copy_bundled_models(self.folder)

    def perform(self, stage: str, work: Callable[["Run", Path], None]) -> None:
        """Runs a stage, or goes on with it, unless it is done."""
        folder = self.folder / stage
        folder.mkdir(parents=True, exist_ok=True)
        settings = {"seed": self.recipe.seed, **asdict(getattr(self.recipe, stage))}
        kept = folder / "settings.json"
        if kept.exists() and json.loads(kept.read_bytes()) != settings:
            raise RunError(
                f"{folder} was begun with other settings. Restore them in the recipe, or delete "
                "that folder and those of the stages after it."
            )
        write_whole(kept, json.dumps(settings).encode())
        if not (folder / "done").exists():
            work(self, folder)
            (folder / "done").touch()

    def list_model(self, file: str, inputs: InputNames, stage: str, licence: str = "MIT") -> None:
        settings = asdict(getattr(self.recipe, stage))
        recipe = f"training.run, stage {stage}, seed {self.recipe.seed}: {json.dumps(settings)}"
        write_entry(self.models / file, inputs, recipe.replace('"', ""), licence)

    def make_files(self, folder: Path, count: int, make: Callable[[int], Arrays]) -> None:
        """Writes `make(number)` to NUMBER.npz, for each number below `count` that is missing."""
        missing = [number for number in range(count) if not (folder / f"{number}.npz").exists()]
        size = min(_FILES_PER_JOB, len(missing) // self.jobs + 1)
        parts = [missing[first : first + size] for first in range(0, len(missing), size)]
        calls = (delayed(_write_files)(folder, part, make) for part in parts)
        done = Parallel(self.jobs, return_as="generator_unordered")(calls)
        list(tqdm(done, f"{folder.parent.name}/{folder.name}", len(parts), disable=None))


def copy_bundled_models(run: Path) -> Path:
    """The run's folder of candidate models, which is made if it is missing."""
    models = run / "models"
    if BUNDLED_MODELS in (models.resolve(), *models.resolve().parents):
        raise RunError("A run needs a folder of its own, apart from the bundled models.")
    if not models.exists():
        Path(shutil.copytree(BUNDLED_MODELS, run / "models.part", dirs_exist_ok=True)).rename(
            models
        )
    return models


def write_arrays(path: Path, arrays: Arrays) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    file = io.BytesIO()
    np.savez(file, **arrays)
    write_whole(path, file.getvalue())


def read_array(folder: Path, number: int, name: str) -> Any:
    with np.load(folder / f"{number}.npz") as file:
        return file[name]


def _write_files(folder: Path, numbers: list[int], make: Callable[[int], Arrays]) -> None:
    for number in numbers:
        write_arrays(folder / f"{number}.npz", make(number))

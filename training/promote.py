"""Makes a finished run's models the bundled ones: python -m training.promote RUN"""

import argparse
import sys
from pathlib import Path

from splicecore.base.paths import BUNDLED_MODELS
from splicecore.batch.outputs import write_whole
from splicecore.runtime import manifest, rates
from training.recipe import RunError

MOST_BYTES = 90_000_000


def promote(run: Path, target: Path = BUNDLED_MODELS) -> None:
    """Nothing is copied unless the whole candidate is sound and its rates have been measured."""
    models = run / "models"
    if not all((run / stage / "done").exists() for stage in ("thresholds", "generated")):
        raise RunError(f"{run} is not a finished run. Finish it with python -m training.run.")
    files = {
        name: manifest.verified_bytes(models / name, entry.sha256)
        for name, entry in manifest.read_manifest(models).items()
    }
    if stale := rates.outdated(models):
        raise RunError(
            f"The rates that the app quotes were not measured on these models: {', '.join(stale)}. "
            f"Run make benchmarks with SPLICECHECK_MODELS={models}, and read the tables."
        )
    for path in (models / rates.FOLDER.name).iterdir():
        files[f"{rates.FOLDER.name}/{path.name}"] = path.read_bytes()
    if sum(map(len, files.values())) > MOST_BYTES:
        raise RunError(f"The models take over {MOST_BYTES // 10**6} MB.")
    (target / rates.FOLDER.name).mkdir(exist_ok=True)
    for name, data in (files | {manifest.NAME: (models / manifest.NAME).read_bytes()}).items():
        write_whole(target / name, data)


def main() -> None:
    parser = argparse.ArgumentParser(description="Copy a run's models into models/.")
    parser.add_argument("run", type=Path, help="the folder of a finished run")
    try:
        promote(parser.parse_args().run)
    except (RunError, manifest.ModelMismatchError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

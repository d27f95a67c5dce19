"""Makes a finished run's models the bundled ones: python -m training.promote RUN"""

import argparse
import json
import sys
from pathlib import Path

from splicecore.base.paths import BUNDLED_MODELS
from splicecore.batch.outputs import write_whole
from splicecore.runtime import manifest, rates
from training.recipe import RunError

MOST_BYTES = 40_000_000


def promote(run: Path, target: Path = BUNDLED_MODELS) -> None:
    """Nothing is copied unless the whole candidate is sound and its rates have been measured."""
    models = run / "models"
    if not (run / "thresholds" / "done").exists():
        raise RunError(f"{run} is not a finished run. Finish it with python -m training.run.")
    files = {
        name: manifest.verified_bytes(models / name, entry.sha256)
        for name, entry in manifest.read_manifest(models).items()
    }
    if json.loads(files[rates.PATH.name])["fingerprint"] != rates.fingerprint(models):
        raise RunError(
            "The rates that the app quotes were not measured on these models. Run "
            f"benchmarks.accuracy --write with SPLICECHECK_MODELS={models}, and read its tables."
        )
    if sum(map(len, files.values())) > MOST_BYTES:
        raise RunError(f"The models take over {MOST_BYTES // 10**6} MB.")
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

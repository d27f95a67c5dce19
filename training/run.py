"""Trains the detectors: python -m training.run RECIPE PHOTOS RUN

Everything is written to the folder RUN. The same command goes on where a stopped run left off.
"""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path

from training.library.listing import GENERATED, LIST, UnsuitablePhotosError, read_list
from training.recipe import RunError, read_recipe

STAGES = (
    *("outlines", "round_trips", "redactions", "clones", "classifier", "montage"),
    *("pictures", "scene", "views", "trace", "readings", "fusion", "thresholds"),
    *("squares", "decoder", "generated"),
)
"""Each is a module of `training.stages` with a function `perform`, and a table of the recipe."""


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the detectors and fit their thresholds.")
    parser.add_argument("recipe", type=Path, help="such as training/recipes/short.toml")
    parser.add_argument("photos", type=Path, help="the folder that training.library.gather filled")
    parser.add_argument("run", type=Path, help="this run's own folder")
    parser.add_argument("--data", type=Path, help="the evaluation sets, to set limits on")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    parser.add_argument("--list", type=Path, default=LIST, help="another list of photos")
    parser.add_argument(
        "--generated", type=Path, default=GENERATED, help="another list of generated pictures"
    )
    parser.add_argument("--jobs", type=int, default=1, help="processes that make examples")
    args = parser.parse_args()
    # Later stages run the networks of earlier ones, and the package reads this as it is imported.
    os.environ["SPLICECHECK_MODELS"] = str(args.run.resolve() / "models")
    from training.workspace import Run

    try:
        recipe, entries = read_recipe(args.recipe), read_list(args.list)
        run = Run(recipe, args.photos, entries, args.run, args.jobs, args.data, args.generated)
        for role in "cues", "fusion", "calibrate":
            run.shelf(role)
        uses_news = recipe.thresholds.on_news or "news" in recipe.generated.false_alarms
        if uses_news and {"thresholds", "generated"} & set(args.stages):
            run.untouched("news")  # So that it fails now, and not after hours.
        run.open()
        for stage in (stage for stage in STAGES if stage in args.stages):
            run.perform(stage, import_module(f"training.stages.{stage}").perform)
    except (RunError, UnsuitablePhotosError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

"""The box with 1, 5 and 10 reference photos, after Fig. 2 of the Splicebuster paper.

Run it with: python -m benchmarks.references DATA [--write]

In Columbia, a file's name starts with its host's camera. The references are other photos with that
start, or with another, and what was pasted into them is blanked out.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from scipy.ndimage import maximum_filter

import splicecore
from benchmarks.paper_trials import unless_refused
from benchmarks.scoring import map_scores
from benchmarks.sets import SEED, true_mask
from benchmarks.tables import MEASUREMENTS, publish, share, table
from splicecore.base.geometry import bounding_box
from splicecore.splicebuster.references import mismatch

_CHOICES = {
    "None: the rest of the photo": (0, True),
    "1 from the same camera": (1, True),
    "5 from the same camera": (5, True),
    "10 from the same camera": (10, True),
    "1 from another camera": (1, False),
}
_MOST = 10
_MARGIN = 33


@dataclass
class _Tally:
    aucs: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    warned: list[bool] = field(default_factory=list)

    def cells(self) -> list[str]:
        aucs = (f"{np.mean(self.aucs[features]):.3f}" for features in ("residual", "trace"))
        return [*aucs, share(self.warned)]


def references_table(columbia: Path) -> str:
    """Each splice gets its true box."""
    paths = sorted([*columbia.glob("authentic/*"), *columbia.glob("spliced/*")])
    photos = {path: splicecore.load_photo(path) for path in paths}
    masks = {path: true_mask(path) for path in paths if path.parent.name == "spliced"}
    clean = photos | {
        path: replace(photos[path], transparent=maximum_filter(mask, _MARGIN))
        for path, mask in masks.items()
    }
    rng = np.random.default_rng(SEED)
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    for path, photo in photos.items():
        camera = path.name.partition("_")[0]
        others = [paths[index] for index in rng.permutation(len(paths)) if paths[index] != path]
        if sum(other.name.startswith(camera) for other in others) < _MOST:
            continue
        for title, (count, is_same) in _CHOICES.items():
            chosen = [clean[one] for one in others if one.name.startswith(camera) == is_same][
                :count
            ]
            options = {"references": chosen, "finding": splicecore.check(photo)}
            tally = tallies[title]
            tally.warned += [mismatch(each, photo) is not None for each in chosen if count == 1]
            if path in masks:
                for features in "trace", "residual":
                    box = bounding_box(masks[path])
                    result = unless_refused(photo, "box", box, features=features, **options)
                    tally.aucs[features].append(map_scores(result, masks[path])[1])
    head = ["Pixel AUC", "With the trace", "Warned"]
    return table(["References", *head], ([title, *one.cells()] for title, one in tallies.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the box with reference photos.")
    parser.add_argument("data", type=Path, help="a folder of sets that holds columbia/")
    parser.add_argument("--write", action="store_true", help="update the docs")
    args = parser.parse_args()
    tables = {"references": references_table(args.data / "columbia")}
    publish(tables, MEASUREMENTS if args.write else None)


if __name__ == "__main__":
    main()

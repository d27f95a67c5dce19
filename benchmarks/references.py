"""The box with 1, 5 and 10 reference photos, after Fig. 2 of the Splicebuster paper.

In Columbia, a file's name starts with its host's camera. The references are other photos with that
start, and what was pasted into them is blanked out.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from scipy.ndimage import maximum_filter

import splicecore
from benchmarks.sets import SEED, true_mask
from benchmarks.tables import share, table
from benchmarks.trials import MethodScore, judge, unless_refused
from splicecore.base.geometry import bounding_box
from splicecore.synthesis.composites import random_box

COUNTS = (0, 1, 5, 10)
_MARGIN = 33


def references_table(columbia: Path) -> str:
    paths = sorted([*columbia.glob("authentic/*"), *columbia.glob("spliced/*")])
    photos = {path: splicecore.load_photo(path) for path in paths}
    masks = {path: true_mask(path) for path in paths if path.parent.name == "spliced"}
    clean = photos | {
        path: replace(photos[path], transparent=maximum_filter(mask, _MARGIN))
        for path, mask in masks.items()
    }
    rng = np.random.default_rng(SEED)
    scores: dict[tuple[str, int], dict[Path, MethodScore]] = {}
    for path, photo in photos.items():
        camera = path.name.partition("_")[0]
        others = [other for other in paths if other != path and other.name.startswith(camera)]
        if len(others) < max(COUNTS):
            continue
        chosen = [clean[others[index]] for index in rng.permutation(len(others))]
        box = bounding_box(masks[path]) if path in masks else random_box(photo, rng)
        for features in ("residual", "trace"):
            test = partial(splicecore.localize, photo, "box", box, features=features)
            for count in COUNTS:
                result = unless_refused(partial(test, references=chosen[:count]))
                scores.setdefault((features, count), {})[path] = judge(result, masks.get(path))
    rows = (
        [
            features,
            count or "none: the rest of the photo",
            f"{np.nanmean([one.auc for one in by_photo.values()]):.3f}",
            f"{np.nanmean([one.best_f1 for one in by_photo.values()]):.3f}",
            share([one.flagged for path, one in by_photo.items() if path in masks]),
            share([one.flagged for path, one in by_photo.items() if path not in masks]),
        ]
        for (features, count), by_photo in scores.items()
    )
    return table(["Features", "References", "Pixel AUC", "Best F1", "Found", "False alarms"], rows)

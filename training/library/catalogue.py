"""Every thing that was outlined on a shelf, without its outline, for edits to choose from."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray, IntArray
from training.library.listing import Entry, UnsuitablePhotosError
from training.library.things import NO_KIND, Things


class Catalogue:
    """Arrays have a row for each of `places`, but `poses` and `radii` for each of `heads`."""

    def __init__(self, outlined: Iterable[tuple[Entry, Things | None]]) -> None:
        self.places: list[tuple[Entry, int]] = []
        self.heads: list[tuple[Entry, int]] = []
        self.with_figures: list[Entry] = []
        rows: dict[str, list[object]] = defaultdict(list)
        for entry, things in outlined:
            if not things:
                continue
            inside = things.logits > 0
            self.places += [(entry, number) for number in range(len(inside))]
            self.heads += [(entry, number) for number in range(len(things.heads))]
            self.with_figures += [entry] if (things.kinds != NO_KIND).any() else []
            for name in "meanings", "salience", "kinds", "hidden", "poses":
                rows[name] += list(getattr(things, name))
            rows["scenes"] += [things.scene] * len(inside)
            rows["radii"] += list(things.heads[:, 3])
            rows["shares"] += list(inside.mean(axis=(1, 2)))
            rows["cut"] += [mask[1].any() or mask[:, [1, -2]].any() for mask in inside]
        self.scene_names = np.array([entry.scene for entry, _ in self.places])
        if len(set(self.scene_names)) < 2:
            raise UnsuitablePhotosError("Too few of the photos show anything that can be cut out.")
        self.meanings: FloatArray = np.array(rows["meanings"])
        self.scenes: FloatArray = np.array(rows["scenes"])
        self.salience: FloatArray = np.array(rows["salience"])
        self.kinds: IntArray = np.array(rows["kinds"])
        self.hidden: FloatArray = np.array(rows["hidden"])
        self.shares: FloatArray = np.array(rows["shares"])
        self.whole: BoolArray = ~np.array(rows["cut"])
        """Not cut off by the top or a side of its photo."""
        self.poses: FloatArray = np.array(rows["poses"])
        self.radii: FloatArray = np.array(rows["radii"])

"""How well copies are linked in a folder: python -m benchmarks.grouping PHOTOS

PHOTOS holds untouched photos of different scenes. A fifth of the files are planted reposts.
"""

import argparse
import time
from pathlib import Path

import numpy as np

import splicecore
from benchmarks import reposts
from benchmarks.tables import publish, share, table
from splicecore.batch.folders import find_photos
from splicecore.copies.grouping import Grouping
from splicecore.copies.sketch import sketch_of
from splicecore.layout.panels import find_panels
from splicecore.runtime.bands import band_of

SEED = 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--count", type=int, default=500, help="files, the reposts included")
    parser.add_argument("--timed", type=int, default=20, help="files on which `check` is timed")
    parser.add_argument("--page", type=Path, help="the page that gets the table")
    args = parser.parse_args()
    rng = np.random.default_rng(SEED)
    files = _planted(args.photos, args.count, rng)

    grouping: Grouping[Path] = Grouping(len(files))
    seen, linked, wrong, grouping_time = set(), [], 0, 0.0
    for source, data in files:
        photo = splicecore.load_photo(data)
        panels = find_panels(photo.rgb)
        band_of(photo)  # In a real run, `check` has found both already.
        start = time.process_time()
        first = grouping.add(source, sketch_of(photo, panels))
        grouping_time += time.process_time() - start
        if source in seen:
            linked.append(first == source)
        if first not in (None, source):
            wrong += 1
            print(f"Linked although they are different files: {source} and {first}")
        seen.add(source)

    splicecore.check(splicecore.load_photo(files[0][1]))
    start = time.process_time()
    for _, data in files[: args.timed]:
        splicecore.check(splicecore.load_photo(data))
    checking, added = (time.process_time() - start) / args.timed, grouping_time / len(files)
    rows = [
        ["Reposts linked to their photo", share(linked)],
        ["Files linked to a stranger", f"{wrong} of {len(files)}"],
        ["Processor time for a file", f"{1000 * added:.0f} ms"],
        [f"Against `check` ({1000 * checking:.0f} ms)", f"{added / checking:.0%} more"],
    ]
    publish({"grouping": table(["", "Measured"], rows)}, args.page)


def _planted(folder: Path, count: int, rng: np.random.Generator) -> list[tuple[Path, bytes]]:
    """Each file with the photo that it shows, shuffled: a repost may come before its photo."""
    found = find_photos([folder])[0]
    paths = [found[index] for index in rng.permutation(len(found))[: count - count // 5]]
    files = [(path, path.read_bytes()) for path in paths]
    for number, path in enumerate(paths[: count // 5]):
        kind = reposts.KINDS[number % len(reposts.KINDS)]
        files.append((path, reposts.repost(splicecore.load_photo(path).rgb, kind, rng)))
    return [files[index] for index in rng.permutation(len(files))]


if __name__ == "__main__":
    main()

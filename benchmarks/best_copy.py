"""How often a photo's own file ranks above a copy of it: python -m benchmarks.best_copy PHOTOS"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks import layouts
from benchmarks.tables import publish, share, table
from splicecore import Photo, load_photo
from splicecore.base.arrays import ByteArray
from splicecore.batch.folders import find_photos
from splicecore.copies.ranking import best_first
from splicecore.copies.worth import worth_of
from splicecore.imaging.encoding import encode
from splicecore.layout.panels import find_panels
from splicecore.synthesis.composites import rescale

SEED = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--count", type=int, default=60, help="photos to use")
    parser.add_argument("--page", type=Path, help="the page that gets the table")
    args = parser.parse_args()
    found = find_photos([args.photos])[0]
    wins: dict[str, list[bool]] = {}
    for index in np.random.default_rng(SEED).permutation(len(found))[: args.count].tolist():
        photo = load_photo(found[index])
        own = worth_of(photo, find_panels(photo.rgb))
        for title, copy in _copies(photo.rgb, index):
            pair = {"copy": worth_of(copy, find_panels(copy.rgb)), "own": own}
            wins.setdefault(title, []).append(best_first(pair)[0] == "own")
    rows = [[title, share(each)] for title, each in wins.items()]
    publish({"best copy": table(["Against its copy", "The file ranks first"], rows)}, args.page)


def _copies(rgb: ByteArray, seed: int) -> Iterator[tuple[str, Photo]]:
    def saved(scale: float, quality: int) -> Photo:
        return load_photo(encode(rescale(rgb, scale), "JPEG", quality=quality))

    screenshot = np.pad(rescale(rgb, 1.3), [(200, 200), (40, 40), (0, 0)], constant_values=255)
    yield "Enlarged 1.3 times on a white page, PNG", Photo.from_pixels(screenshot)
    yield "Enlarged 1.5 times, PNG", Photo.from_pixels(rescale(rgb, 1.5))
    yield "Enlarged 1.2 times, JPEG 92", saved(1.2, 92)
    yield "JPEG 35, then PNG", Photo.from_pixels(saved(1, 35).rgb)
    yield "JPEG 98", saved(1, 98)
    yield "Shrunk to 80%, JPEG 92", saved(0.8, 92)
    yield "Shrunk to 50%, JPEG 85", saved(0.5, 85)
    yield (
        "Shrunk to 60%, with lettering",
        load_photo(layouts.captioned(rescale(rgb, 0.6), seed).data),
    )


if __name__ == "__main__":
    main()

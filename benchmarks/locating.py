"""How well panels and overlays are located: `python -m benchmarks.locating PHOTOS`.

It stages untouched web photos of the test role, and runs no detector.

A picture is located if it gets the right number of panels, each with enough overlap. The second
look for a photo on a blurred backdrop, which needs the check's first answer, is not counted.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import layouts
from benchmarks.tables import MEASUREMENTS, publish, table
from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.layout import boxes
from splicecore.layout.overlays import find_overlays
from splicecore.layout.panels import find_panels
from training.library.listing import read_list
from training.library.shelf import Shelf

LEAST_OVERLAP = 0.9
"""Intersection over union, for each panel."""
LEAST_COVER = 0.8
"""Of an overlay's area."""
PHOTOS = 240
_CHAT_SHRINK = 0.85


def are_located(true: tuple[Box, ...], found: tuple[Box, ...]) -> bool:
    def overlap(one: Box, other: Box) -> float:
        common = boxes.area(boxes.shared(one, other) or Box(0, 0, 0, 0))
        return common / (boxes.area(one) + boxes.area(other) - common)

    matched = all(max(overlap(box, other) for other in found) > LEAST_OVERLAP for box in true)
    return matched and len(found) == len(true)


def trials(photos: list[ByteArray], number: int) -> Iterator[tuple[str, bool]]:
    """The first photo as it is, and in the layout whose turn it is."""
    rgb, kinds = photos[0], [*layouts.SCREENS, "meme", "collage", "collage", "captioned"]
    seed, turn = divmod(number, len(kinds))
    whole = Box(0, 0, rgb.shape[1], rgb.shape[0])
    yield "A plain photo stays whole", find_panels(rgb) == (whole,)
    yield "A plain photo has no overlay", not find_overlays(rgb, whole)
    if kinds[turn] == "captioned":
        staged = layouts.captioned(rgb, seed)
        covered = np.zeros(staged.shape, bool)
        for box in find_overlays(load_photo(staged.data).rgb, whole):
            covered[box.slices] = True
        for name, box in zip(
            ("A logo is covered", "Lettering is covered"), staged.overlays, strict=True
        ):
            yield name, bool(covered[box.slices].mean() > LEAST_COVER)
        return
    if kinds[turn] == "collage":
        staged = layouts.collage(photos[: 2 + number % 5 // 2], 2 * seed + turn)
    elif kinds[turn] == "meme":
        staged = layouts.meme(rgb, seed)
    else:
        staged = layouts.screenshot(rgb, seed, kinds[turn])
    picture = load_photo(staged.data).rgb
    yield f"Located: {staged.layout}", are_located(staged.panels, find_panels(picture))
    shrunk = tuple(Box(*(round(_CHAT_SHRINK * value) for value in box)) for box in staged.panels)
    yield f"Located: {staged.layout}, by chat", are_located(shrunk, _in_chat_copy(picture))


def _in_chat_copy(rgb: ByteArray) -> tuple[Box, ...]:
    size = round(rgb.shape[1] * _CHAT_SHRINK), round(rgb.shape[0] * _CHAT_SHRINK)
    shrunk = np.asarray(Image.fromarray(rgb).resize(size))
    return find_panels(load_photo(encode(shrunk, "JPEG", quality=75)).rgb)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the folder of listed photos")
    parser.add_argument("--write", action="store_true", help="update the docs")
    args = parser.parse_args()
    shelf = Shelf(args.photos, read_list(), "test")
    from_web = [e for e in shelf.entries if e.name.startswith(("openimages", "coco", "cid22"))]
    entries = from_web[:PHOTOS]
    results = defaultdict(list)
    recent = [shelf.photo(entry).rgb for entry in entries[-3:]]
    for number, entry in enumerate(entries):
        recent = [shelf.photo(entry).rgb, *recent[:3]]
        for name, is_right in trials(recent, number):
            results[name].append(is_right)
    rows = [[name, f"{sum(right)} of {len(right)}"] for name, right in sorted(results.items())]
    page = MEASUREMENTS if args.write else None
    publish({"locating": table(["", "Right"], rows)}, page)


if __name__ == "__main__":
    main()

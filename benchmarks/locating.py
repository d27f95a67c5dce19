"""How well panels and overlays are located: `python -m benchmarks.locating FOLDER`.

It stages the untouched photos in FOLDER, and runs no detector.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import layouts
from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.layout import boxes
from splicecore.layout.overlays import find_overlays
from splicecore.layout.panels import find_panels

LEAST_OVERLAP = 0.9
"""Intersection over union, for each panel."""
LEAST_COVER = 0.8
"""Of an overlay's area."""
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
    yield "plain photo stays whole", find_panels(rgb) == (whole,)
    yield "plain photo has no overlay", not find_overlays(rgb, whole)
    if kinds[turn] == "captioned":
        staged = layouts.captioned(rgb, seed)
        covered = np.zeros(staged.shape, bool)
        for box in find_overlays(load_photo(staged.data).rgb, whole):
            covered[box.slices] = True
        for name, box in zip(("logo", "lettering"), staged.overlays, strict=True):
            yield name, bool(covered[box.slices].mean() > LEAST_COVER)
        return
    if kinds[turn] == "collage":
        staged = layouts.collage(photos[: 2 + number % 5 // 2], 2 * seed + turn)
    elif kinds[turn] == "meme":
        staged = layouts.meme(rgb, seed)
    else:
        staged = layouts.screenshot(rgb, seed, kinds[turn])
    picture = load_photo(staged.data).rgb
    yield staged.layout, are_located(staged.panels, find_panels(picture))
    shrunk = tuple(Box(*(round(_CHAT_SHRINK * value) for value in box)) for box in staged.panels)
    yield f"{staged.layout}, shrunk and saved again", are_located(shrunk, _in_chat_copy(picture))


def _in_chat_copy(rgb: ByteArray) -> tuple[Box, ...]:
    size = round(rgb.shape[1] * _CHAT_SHRINK), round(rgb.shape[0] * _CHAT_SHRINK)
    shrunk = np.asarray(Image.fromarray(rgb).resize(size))
    return find_panels(load_photo(encode(shrunk, "JPEG", quality=75)).rgb)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="untouched photos of about 1 megapixel")
    paths = sorted(parser.parse_args().folder.iterdir())
    results, seconds = defaultdict(list), []
    recent = [load_photo(path).rgb for path in paths[-3:]]
    for number, path in enumerate(paths):
        recent = [load_photo(path).rgb, *recent[:3]]
        for name, is_right in trials(recent, number):
            results[name].append(is_right)
        start = time.process_time()
        panels = find_panels(recent[0])
        middle = time.process_time()
        find_overlays(recent[0], panels[0])
        seconds.append((middle - start, time.process_time() - middle))
    for name, outcomes in sorted(results.items()):
        print(f"{name}: {sum(outcomes)} of {len(outcomes)}")
    panel_ms, overlay_ms = 1000 * np.median(seconds, axis=0)
    print(f"median CPU time: panels {panel_ms:.1f} ms, overlays {overlay_ms:.1f} ms")


if __name__ == "__main__":
    main()

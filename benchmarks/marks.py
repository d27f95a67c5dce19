"""How often the search for generators' marks is right: python -m benchmarks.marks DATA PHOTOS

DATA holds the evaluation sets, and PHOTOS is the folder that training.library.gather fills.

The real photos are the listed ones and the open halves of the evaluation sets. Each is turned so
that all four corners are tried. Many of the photos that get a planted mark are smooth from being
enlarged to a megapixel. The time is that of one core.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import copies, halves
from benchmarks.tables import MEASUREMENTS, publish, table
from splicecore.base.arrays import ByteArray
from splicecore.batch.folders import find_photos
from splicecore.detectors.marked import find_marks, sparkle
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.layout.panels import find_panels
from splicecore.synthesis.composites import Treatment

COPIES: dict[str, Callable[[Photo, int], Photo]] = {
    "Quality 92": lambda photo, _: Treatment(quality=92).apply(photo.rgb),
    "Chat copy": lambda photo, seed: copies.by_chat(photo, None, seed)[0],
    "Half size, quality 60": lambda photo, _: Treatment(0.5, 60).apply(photo.rgb),
    "Screenshot": lambda photo, seed: copies.on_any_screen(photo, None, seed)[0],
}
_UNTOUCHED = ("news", "generated", "erased", "viral", "imd2020", "contest", "casia1", "columbia")
_PLANTED = 100


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the search for generators' marks.")
    parser.add_argument("data", type=Path)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--write", action="store_true", help="update the docs")
    args = parser.parse_args()
    news = halves.files(args.data, "news", "authentic", "open")
    marked = {
        "Gemini's own files": [
            load_photo(path) for path in sorted(args.data.glob("redrawn/spliced/gemini*"))
        ],
        "Our drawing of it on news photos": [
            _planted(load_photo(path).rgb) for path in news[:: len(news) // _PLANTED][:_PLANTED]
        ],
    }
    rows = [
        [name, *(_found(map(copy, photos, range(len(photos)))) for copy in COPIES.values())]
        for name, photos in marked.items()
    ]
    real = [path for path in find_photos([args.photos])[0] if "generated" not in path.parts]
    real += [p for name in _UNTOUCHED for p in halves.files(args.data, name, "authentic", "open")]
    tables = {"marks": table(["Found", *COPIES], rows), "unmarked": _false_alarms(real)}
    publish(tables, MEASUREMENTS if args.write else None)


def _planted(rgb: ByteArray) -> Photo:
    """The photo on a megapixel, with the mark as Gemini sets it there."""
    zoom = 1024 / np.sqrt(rgb.shape[0] * rgb.shape[1])
    size = round(zoom * rgb.shape[1]), round(zoom * rgb.shape[0])
    pixels = np.array(Image.fromarray(rgb).resize(size), float)
    under = pixels[-80:-32, -80:-32]
    under += (255 - under) * sparkle.draw(48)[..., None] / 2
    return Photo.from_pixels(pixels.round().astype(np.uint8))


def _found(photos: Iterable[Photo]) -> str:
    flags = [bool(find_marks(photo.rgb, find_panels(photo.rgb))) for photo in photos]
    return f"{sum(flags)} of {len(flags)}"


def _false_alarms(paths: list[Path]) -> str:
    """Each photo is turned, so that all four of its corners are tried."""
    scores, seconds = [], []
    for path in paths:
        rgb = load_photo(path).rgb
        for turns in range(4):
            start = time.process_time()
            match = sparkle.best_match(np.rot90(rgb, turns))
            scores.append(match.score if match else 0)
            seconds += [time.process_time() - start] * (turns == 0)
    alarms = sum(score >= sparkle.THRESHOLD for score in scores)
    milliseconds = f"{1000 * statistics.median(seconds):.1f} ms"
    return table(
        ["Real photos", "Corners", "Marks found", "Best fit", "Fit needed", "Median time"],
        [[len(paths), len(scores), alarms, f"{max(scores):.2f}", sparkle.THRESHOLD, milliseconds]],
    )


if __name__ == "__main__":
    main()

"""From bytes to result, against Pillow's decode in the same run: python -m benchmarks.speed DATA

Each memory figure is the peak of a fresh process, with its libraries. Linux only.
"""

import argparse
import io
import multiprocessing
import resource
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

import splicecore
from benchmarks.commands import analyze_seconds
from benchmarks.mosaics import spliced_mosaic
from benchmarks.tables import publish, table
from splicecore.base.paths import ROOT
from splicecore.cases.additions import Additions
from splicecore.cases.contents import Contents
from splicecore.imaging.encoding import encode
from splicecore.rendering.report import render_report

FILE_BYTES = 1_600_000


class Target(NamedTuple):
    name: str
    value: float
    most: float
    unit: str = "× decode"


def seconds(action: Callable[[], object], repeats: int) -> float:
    """The median time of `action` once it is warm."""
    times = []
    for _ in range(repeats + 1):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def _features(data: bytes) -> dict[str, float]:
    """The seconds that each feature takes, from the file's bytes."""
    load = partial(splicecore.load_photo, data)
    photo = load()
    case = splicecore.examine(photo)
    box = photo.width // 4, photo.height // 4, photo.width // 4, photo.height // 4
    other = encode(photo.rgb[photo.height // 10 :], "JPEG", quality=75)
    actions: dict[str, Callable[[], object]] = {
        "Opening": load,
        "check": lambda: splicecore.check(load()),
        "examine": lambda: splicecore.examine(load()),
        "compare, with a cropped copy": lambda: splicecore.compare(
            load(), splicecore.load_photo(other)
        ),
        "GU": lambda: splicecore.localize(load(), "gu"),
        "GG": lambda: splicecore.localize(load(), "gg"),
        "The box": lambda: splicecore.localize(load(), "box", box=box),
        "classify": lambda: splicecore.classify(load()),
        "The report, after check": lambda: render_report(photo, case, Additions(), Contents()),
    }
    return {name: seconds(action, 5) for name, action in actions.items()}


def _examined_gigabytes(data: bytes) -> float:
    splicecore.examine(data)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def _collage_and_photo(data: Path) -> tuple[bytes, bytes]:
    """Six photos between white gutters, and one photo of the same size."""
    paths = sorted((data / "photos").glob("*.jpg"))[:6]
    photos = [Image.fromarray(splicecore.load_photo(path).rgb) for path in paths]
    page = Image.new("RGB", (3 * 660 - 20, 2 * 500 - 20), "white")
    for at, photo in enumerate(photos):
        page.paste(ImageOps.fit(photo, (640, 480)), (at % 3 * 660, at // 3 * 500))
    collage, single = (
        encode(np.asarray(each), "JPEG", quality=85)
        for each in (page, ImageOps.fit(photos[0], page.size))
    )
    if len(splicecore.examine(collage).finding.panels) != len(photos):
        sys.exit("The collage's six photos were not located.")
    return collage, single


def _refuse(data: bytes) -> None:
    with suppress(splicecore.PhotoTooLargeError):
        splicecore.load_photo(data)
        sys.exit("A 400 MP file was not refused.")


def main() -> int:
    parser = argparse.ArgumentParser(description="Time each feature, and the command.")
    parser.add_argument("data", type=Path, help="the folder that holds photos/")
    parser.add_argument("--write", action="store_true", help="update docs/speed.md")
    args = parser.parse_args()
    # A child starts with its parent's peak, so these start before the parent has grown.
    fresh = [multiprocessing.get_context("spawn").Pool(1) for _ in range(2)]
    rgb = splicecore.load_photo(spliced_mosaic(args.data, 7)[0]).rgb
    files = {quality: encode(rgb, "JPEG", quality=quality) for quality in range(60, 96)}
    quality = min(files, key=lambda quality: abs(len(files[quality]) - FILE_BYTES))
    usual, huge = files[quality], encode(np.tile(rgb, (3, 3, 1)), "JPEG", quality=quality)
    too_large = encode(np.zeros((20_000, 20_000), np.uint8), "JPEG")

    first = splicecore.load_photo(min((args.data / "photos").glob("*.jpg"))).rgb
    small = encode(
        np.asarray(ImageOps.fit(Image.fromarray(first), (1200, 834))), "JPEG", quality=85
    )

    decode = seconds(lambda: Image.open(io.BytesIO(usual)).load(), 15)
    web, large = _features(small), _features(usual)
    huge_time = seconds(lambda: splicecore.examine(huge), 3)
    collage_time, single_time = (
        seconds(partial(splicecore.examine, data), 3) for data in _collage_and_photo(args.data)
    )
    usual_peak, huge_peak = (
        pool.apply(_examined_gigabytes, [data])
        for pool, data in zip(fresh, (usual, huge), strict=True)
    )
    cold, *warm = (total - web["examine"] for total in analyze_seconds(small, 5))
    targets = [
        Target("examine, 1 MP", web["examine"] / decode, 14),
        Target("examine, 12 MP", large["examine"] / decode, 20),
        Target("examine, a collage of six", collage_time / single_time, 2, "× one photo"),
        Target("GU, 12 MP", large["GU"] / decode, 4),
        Target("examine, 108 MP", huge_time / large["examine"], 9, "× 12 MP"),
        Target("Memory of examine, 12 MP", usual_peak, 1, " GB"),
        Target("Memory of examine, 108 MP", huge_peak, 2.5, " GB"),
        Target("The command's start-up", statistics.median(warm) / decode, 20),
        Target("Its first start-up, which compiles", cold / decode, 85),
        Target("Refusing 400 MP", seconds(lambda: _refuse(too_large), 3) / decode, 1),
    ]
    times = [["Pillow's decode", "", f"{decode:.3f} s"]]
    times += [[name, f"{web[name]:.2f} s", f"{large[name]:.2f} s"] for name in web]
    ratios = [
        [name, f"{value:.{2 if value < 1 else 1}f}{unit}", f"{most}{unit}"]
        for name, value, most, unit in targets
    ]
    tables = {
        "one photo": table(["", "1 MP", f"12 MP, {len(usual) / 1e6:.1f} MB"], times),
        "targets": table(["", "Measured", "At most"], ratios),
    }
    publish(tables, ROOT / "docs" / "speed.md" if args.write else None)
    return int(any(target.value > target.most for target in targets))


if __name__ == "__main__":
    sys.exit(main())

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
from pathlib import Path

import numpy as np
from PIL import Image

import splicecore
from benchmarks.mosaics import spliced_mosaic
from benchmarks.tables import publish, table
from splicecore.base.paths import ROOT
from splicecore.imaging.encoding import encode

FILE_BYTES = 1_600_000
MODES: dict[str, tuple[Callable[[splicecore.Photo], object], int]] = {
    "GU": (lambda photo: splicecore.localize(photo, "gu"), 10),
    "GG": (lambda photo: splicecore.localize(photo, "gg"), 15),
    "classify": (splicecore.classify, 10),
    "check": (splicecore.check, 40),
}


def seconds(action: Callable[[], object], repeats: int) -> float:
    """The median time of `action` once it is warm."""
    times = []
    for _ in range(repeats + 1):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def _to_result(mode: str, data: bytes, repeats: int = 7) -> float:
    return seconds(lambda: MODES[mode][0](splicecore.load_photo(data)), repeats)


def _checked_gigabytes(data: bytes) -> float:
    splicecore.check(splicecore.load_photo(data))
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def _refuse(data: bytes) -> None:
    with suppress(splicecore.PhotoTooLargeError):
        splicecore.load_photo(data)
        sys.exit("A 400 MP file was not refused.")


def main() -> int:
    parser = argparse.ArgumentParser(description="Time each mode at 12 MP, and check at 108 MP.")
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

    decode = seconds(lambda: Image.open(io.BytesIO(usual)).load(), 15)
    times = {mode: _to_result(mode, usual) for mode in MODES}
    huge_time = _to_result("check", huge, 3)
    small_peak, huge_peak = (
        pool.apply(_checked_gigabytes, [data])
        for pool, data in zip(fresh, (usual, huge), strict=True)
    )
    measured = [
        *(
            (f"{mode}, 12 MP ({times[mode]:.2f} s)", times[mode] / decode, most, "× decode")
            for mode, (_, most) in MODES.items()
        ),
        (f"check, 108 MP ({huge_time:.1f} s)", huge_time / times["check"], 10, "× 12 MP"),
        ("Memory of check, 12 MP", small_peak, 1.2, " GB"),
        ("Memory of check, 108 MP", huge_peak, 4, " GB"),
        ("Refusing 400 MP", 1000 * seconds(lambda: _refuse(too_large), 3), 1000, " ms"),
    ]
    rows = [[f"Pillow's decode, 12 MP, {len(usual) / 1e6:.1f} MB", f"{decode:.3f} s", ""]]
    rows += [
        [name, f"{value:.2g}{unit}" if value < 10 else f"{value:.0f}{unit}", f"{most}{unit}"]
        for name, value, most, unit in measured
    ]
    page = ROOT / "docs" / "speed.md" if args.write else None
    publish({"one photo": table(["", "Measured", "At most"], rows)}, page)
    return int(any(value > most for _, value, most, _ in measured))


if __name__ == "__main__":
    sys.exit(main())

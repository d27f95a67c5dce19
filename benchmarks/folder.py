"""How `splicecheck analyze` scales over a folder: two cores against one, memory against count.

    python -m benchmarks.folder DATA/photos

Linux only, because it limits the command's cores by CPU affinity.
"""

import argparse
import itertools
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.commands import COMMAND
from benchmarks.tables import publish, table
from splicecore.base.paths import ROOT
from splicecore.batch.folders import find_photos

MOST_TIME_RATIO = 0.55
MOST_MEMORY_RATIO = 1.1


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_bytes: int
    """Resident memory of the command and all its workers together."""


def measure(photos: list[Path], count: int, cores: list[int], reports: bool) -> Run:
    """One run, start-up included, on a folder of `count` links that cycle through `photos`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "photos")
        folder.mkdir()
        for number, photo in zip(range(count), itertools.cycle(photos), strict=False):
            (folder / f"{number:05}{photo.suffix}").symlink_to(photo.resolve())
        command = [*COMMAND, "analyze", str(folder), "--csv", f"{scratch}/table.csv"]
        command += ["--reports", f"{scratch}/reports"] if reports else []
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(
            command,
            stdout=subprocess.DEVNULL,
            env=os.environ | {"TQDM_MININTERVAL": "30"},
            preexec_fn=lambda: os.sched_setaffinity(0, cores),
        )
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)
        if process.returncode:
            sys.exit(f"splicecheck analyze ended with exit code {process.returncode}.")
        return Run(time.perf_counter() - start, peak)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="photos, repeated as often as needed")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--reports", action="store_true", help="write an HTML report per photo too")
    parser.add_argument("--write", action="store_true", help="update docs/speed.md")
    args = parser.parse_args()
    cores = sorted(os.sched_getaffinity(0))[:2]
    # The short run holds every photo of the long one, so only the count differs between them.
    few = max(args.count // 4, 2)
    photos = find_photos([args.folder])[0][:few]
    if len(cores) < 2 or not photos:
        parser.error("this needs two cores and at least one photo")

    measure(photos, 1, cores, args.reports)  # compiles the kernels, so that no timed run does
    one = measure(photos, args.count, cores[:1], args.reports)
    two = measure(photos, args.count, cores, args.reports)
    short = measure(photos, few, cores, args.reports)
    time_ratio, memory_ratio = two.seconds / one.seconds, two.peak_bytes / short.peak_bytes
    timed = (
        f"{args.count} photos on two cores ({two.seconds:.0f} s) against one ({one.seconds:.0f} s)"
    )
    weighed = f"Peak memory for {args.count} photos ({two.peak_bytes / 1e9:.2f} GB) against {few}"
    rows = [
        [timed, f"{time_ratio:.2f}", MOST_TIME_RATIO],
        [weighed, f"{memory_ratio:.2f}", MOST_MEMORY_RATIO],
    ]
    page = ROOT / "docs" / "speed.md" if args.write else None
    publish({"folder": table(["", "Measured", "At most"], rows)}, page)
    return int(time_ratio > MOST_TIME_RATIO or memory_ratio > MOST_MEMORY_RATIO)


if __name__ == "__main__":
    sys.exit(main())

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

from splicecore.batch.folders import find_photos

MOST_TIME_RATIO = 0.6
MOST_MEMORY_RATIO = 1.1

_COMMAND = [sys.executable, "-c", "import sys, splicecore.cli as c; sys.exit(c.main())"]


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
        command = [*_COMMAND, "analyze", str(folder), "--csv", f"{scratch}/table.csv"]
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
    for count, used, run in ((args.count, 1, one), (args.count, 2, two), (few, 2, short)):
        print(
            f"photos {count:4}  cores {used}  {run.seconds:6.1f} s  {run.peak_bytes / 1e6:5.0f} MB"
        )
    time_ratio, memory_ratio = two.seconds / one.seconds, two.peak_bytes / short.peak_bytes
    print(f"Time, 2 cores over 1: {time_ratio:.2f} (at most {MOST_TIME_RATIO})")
    print(
        f"Memory, {args.count} photos over {few}: {memory_ratio:.2f} (at most {MOST_MEMORY_RATIO})"
    )
    return int(time_ratio > MOST_TIME_RATIO or memory_ratio > MOST_MEMORY_RATIO)


if __name__ == "__main__":
    sys.exit(main())

"""Runs the `splicecheck` command of this checkout in a fresh process."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

COMMAND = [sys.executable, "-c", "import sys, splicecore.cli as c; sys.exit(c.main())"]


def analyze_seconds(data: bytes, later_runs: int) -> list[float]:
    """`splicecheck analyze` on one file: the first run, which compiles the kernels, then others."""
    times = []
    with TemporaryDirectory() as scratch:
        photo = Path(scratch, "photo.jpg")
        photo.write_bytes(data)
        environment = os.environ | {"NUMBA_CACHE_DIR": scratch}
        for _ in range(1 + later_runs):
            start = time.perf_counter()
            command = [*COMMAND, "analyze", str(photo)]
            subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
            times.append(time.perf_counter() - start)
    return times

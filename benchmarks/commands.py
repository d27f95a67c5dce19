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
        # An install has its bytecode, even where this machine is set to write none.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": scratch}
        for kernels in "install", *["kernels"] * (1 + later_runs):
            environment["NUMBA_CACHE_DIR"] = f"{scratch}/{kernels}"
            start = time.perf_counter()
            command = [*COMMAND, "analyze", str(photo)]
            subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
            times.append(time.perf_counter() - start)
    return times[1:]  # That run wrote the bytecode.

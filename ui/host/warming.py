"""Compiles or loads the kernels while the first visitor is choosing a file."""

import functools
import threading

from splicecore.warmup import warm_up


@functools.cache
def start_warming() -> None:
    # No daemon: a process that ends while a network runs is aborted.
    threading.Thread(target=warm_up, name="warm-up").start()

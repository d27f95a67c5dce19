"""The environment of a process that examines photo after photo. The user's own values win."""

TUNING = {
    # glibc would keep one pool of freed arrays per thread, and map each large array afresh.
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(64 << 20),
    # The work queue, or the other workers, keep the cores busy already.
    "OPENBLAS_NUM_THREADS": "1",
}

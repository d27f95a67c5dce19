"""Where the large networks are trained, and in which number format."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache

import torch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_HAS_HALF = DEVICE == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16")
FAST_FLOAT = torch.bfloat16 if _HAS_HALF else torch.float32
"""Half precision is five times as quick where the processor has it, and far slower elsewhere."""


def fast_floats() -> torch.autocast:
    return torch.autocast(DEVICE, torch.bfloat16, enabled=torch.bfloat16 == FAST_FLOAT)


@cache
def threads(count: int) -> ThreadPoolExecutor:
    """Each keeps PyTorch to one core."""
    return ThreadPoolExecutor(count, initializer=torch.set_num_threads, initargs=(1,))

"""The number format that networks are trained in."""

import torch

FAST_FLOAT = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
"""Half precision is five times as quick where the processor has it, and far slower elsewhere."""


def fast_floats() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.bfloat16 == FAST_FLOAT)

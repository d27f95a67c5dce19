"""Runs the fusion network, which `training/networks/fusion.py` defines."""

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.checking.inputs import Inputs
from splicecore.runtime.networks import load_network


def pasted_logits(inputs: Inputs) -> FloatArray:
    """The log odds (rows, cols) that each block was pasted in."""
    logits = load_network("fusion", inputs.order.names)(
        channels=inputs.channels[None],
        descriptors=inputs.descriptors[None],
        usable=inputs.usable[None, None].astype(np.float32),
    )
    return np.asarray(logits[0, 0])

"""From the published network to the bundled file: 8-bit arithmetic, and 5 bits a weight on disk."""

from collections.abc import Sequence
from pathlib import Path

from splicecore.base.arrays import ByteArray
from splicecore.runtime.descriptions import INPUTS, resized
from training.fitting import as_batch
from training.networks.generated import Describer
from training.packing import write_packed

_STEP = 0.125


def write_backbone(path: Path, typical: Sequence[ByteArray]) -> None:
    """`typical` squares, three or more, show which channels are loud."""
    pixels, network = as_batch([resized(each) for each in typical]), Describer()
    network.level_channels(pixels)
    write_packed(network, path, INPUTS, pixels, _STEP)

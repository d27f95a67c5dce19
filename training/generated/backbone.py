"""From the published network to the bundled file: 8-bit arithmetic, and 5 bits a weight on disk."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
from onnx import numpy_helper

from splicecore.base.arrays import ByteArray
from splicecore.batch.outputs import write_whole
from splicecore.detectors.generated.views import INPUTS, resized
from training.export import export_in_bytes
from training.fitting import as_batch
from training.networks.generated import Describer
from training.quantising import linear_layers

_STEP = 0.125
"""Between two stored weights, in standard deviations of their column. It sets the file's size."""
_LARGEST = 63  # As in `linear_layers`.
_GZIP = 31


def write_backbone(path: Path, typical: Sequence[ByteArray]) -> None:
    """`typical` squares, three or more, show which channels are loud."""
    pixels, network = as_batch([resized(each) for each in typical]), Describer()
    network.level_channels(pixels)
    with TemporaryDirectory() as scratch:
        plain = Path(scratch, "plain.onnx")
        examples = [[pixels[:2]], [pixels[2:3]]]
        export_in_bytes(network, plain, INPUTS, examples, _coarse_layers)
        packer = zlib.compressobj(wbits=_GZIP, strategy=zlib.Z_HUFFMAN_ONLY)
        write_whole(path, packer.compress(plain.read_bytes()) + packer.flush())


def _coarse_layers(model: onnx.ModelProto, path: Path) -> None:
    """Most weights take few of the values that a byte offers, which gzip then makes use of."""
    exact = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    linear_layers(model, path)
    small = onnx.load(path)
    stored = {tensor.name: tensor for tensor in small.graph.initializer}
    for name, weight in exact.items():
        if f"{name}_quantized" in stored:
            step = np.maximum(_STEP * weight.std(axis=0), np.abs(weight).max(axis=0) / _LARGEST)
            for part, values in (
                ("quantized", (weight / step).round().astype("i1")),
                ("scale", step),
            ):
                key = f"{name}_{part}"
                stored[key].CopyFrom(numpy_helper.from_array(values, key))
    onnx.save(small, path)

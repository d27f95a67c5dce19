"""Stores a large network in about 5 bits a weight, to be run in 8."""

import copy
import zlib
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from onnx import numpy_helper

from splicecore.base.arrays import FloatArray, IntArray
from splicecore.base.threads import usable_cores
from splicecore.batch.outputs import write_whole
from splicecore.runtime.manifest import InputNames
from splicecore.runtime.networks import open_session
from training.export import export_in_bytes
from training.quantising import linear_layers

_LARGEST = 63  # As in `linear_layers`.
_GZIP = 31
_DAMPING = 0.03
_NARROW = 112  # So that the export is tried on two sizes, of whole patches.


def write_packed(
    network: torch.nn.Module,
    path: Path,
    inputs: InputNames,
    typical: torch.Tensor,
    step: float,
) -> None:
    """`step` lies between two stored weights, in standard deviations of their column.

    `typical` is a batch of three pictures or more, for the network's one input.
    """
    examples = [[typical[:2]], [typical[2:3, :, :, :_NARROW]]]
    coarsen = partial(_coarse_layers, step, dict.fromkeys(inputs, typical.contiguous().numpy()))
    with TemporaryDirectory() as scratch:
        plain = Path(scratch, "plain.onnx")
        export_in_bytes(network, plain, inputs, examples, coarsen)
        packer = zlib.compressobj(wbits=_GZIP, strategy=zlib.Z_HUFFMAN_ONLY)
        write_whole(path, packer.compress(plain.read_bytes()) + packer.flush())


def _coarse_layers(
    step: float, typical: dict[str, FloatArray], model: onnx.ModelProto, path: Path
) -> None:
    """Most weights take few of the values that a byte offers, which gzip then makes use of."""
    exact = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    read = _inputs_of_layers(model, typical)
    linear_layers(model, path)
    small = onnx.load(path)
    stored = {tensor.name: tensor for tensor in small.graph.initializer}
    for name, weight in exact.items():
        if f"{name}_quantized" in stored:
            steps = np.maximum(step * weight.std(axis=0), np.abs(weight).max(axis=0) / _LARGEST)
            whole = rounded(weight / steps, read[name].reshape(-1, len(weight)))
            for key, values in (f"{name}_quantized", whole), (f"{name}_scale", steps):
                stored[key].CopyFrom(numpy_helper.from_array(values, key))
    onnx.save(small, path)


def _inputs_of_layers(
    model: onnx.ModelProto, typical: dict[str, FloatArray]
) -> dict[str, FloatArray]:
    """What each matrix of weights is multiplied with, by its name."""
    weights = {tensor.name for tensor in model.graph.initializer}
    products = (node.input for node in model.graph.node if node.op_type == "MatMul")
    sources = {weight: source for source, weight in products if weight in weights}
    tapped, names = copy.deepcopy(model), list(set(sources.values()))
    tapped.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    values = open_session(tapped.SerializeToString(), usable_cores()).run(names, typical)
    return {weight: values[names.index(source)] for weight, source in sources.items()}


def rounded(weight: FloatArray, inputs: FloatArray) -> IntArray:
    """Each row's error is made up for by the rows after it (GPTQ; Frantar et al. 2023).

    `weight` is (features, outputs), and `inputs` are typical rows of features.
    """
    moments = (inputs.T @ inputs).astype(float)
    moments += _DAMPING * moments.diagonal().mean() * np.eye(len(moments))
    spread = np.linalg.cholesky(np.linalg.inv(moments)).astype(np.float32)
    whole, errors = np.empty(weight.shape, np.int8), np.zeros_like(weight)
    for row, shares in enumerate(spread):
        wanted = weight[row] - shares[:row] @ errors[:row]
        whole[row] = wanted.round().clip(-_LARGEST, _LARGEST)
        errors[row] = (wanted - whole[row]) / shares[row]
    return whole

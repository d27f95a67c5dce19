"""Ways to store an ONNX model in 8-bit integers."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic, quantize_static

from splicecore.base.arrays import FloatArray

Quantise = Callable[[onnx.ModelProto, Path], None]
"""Writes the model to the path."""

# Seven bits of weight keep the sums within range on processors without VNNI.
_WEIGHTS = {"per_channel": True, "reduce_range": True}


def linear_layers(model: onnx.ModelProto, path: Path) -> None:
    quantize_dynamic(model, path, ["MatMul"], **_WEIGHTS)


def convolutions(
    typical: Iterable[dict[str, FloatArray]], model: onnx.ModelProto, path: Path
) -> None:
    """The convolutions and all that follows them, with the ranges that `typical` inputs reach."""
    convolved: set[str] = set()
    for node in model.graph.node:
        if node.op_type == "Conv" or convolved.intersection(node.input):
            convolved.update(node.output)
    quantize_static(
        model,
        path,
        SimpleNamespace(get_next=partial(next, iter(typical), None)),
        op_types_to_quantize=["Conv", "Relu", "MaxPool", "Add"],
        nodes_to_exclude=[
            node.name for node in model.graph.node if node.output[0] not in convolved
        ],
        activation_type=QuantType.QUInt8,
        **_WEIGHTS,
    )

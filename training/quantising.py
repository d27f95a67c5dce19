"""Stores an ONNX model in 8-bit integers."""

from collections.abc import Callable
from pathlib import Path

import onnx
from onnxruntime.quantization import quantize_dynamic

Quantise = Callable[[onnx.ModelProto, Path], None]
"""Writes the model to the path."""

# Seven bits of weight keep the sums within range on processors without VNNI.
_WEIGHTS = {"per_channel": True, "reduce_range": True}


def linear_layers(model: onnx.ModelProto, path: Path) -> None:
    quantize_dynamic(model, path, ["MatMul"], **_WEIGHTS)

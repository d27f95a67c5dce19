"""Turns a PyTorch module into an ONNX file that the app can run, and reads its weights back."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from onnxscript import optimizer

from splicecore.runtime.manifest import InputNames
from splicecore.runtime.networks import INPUTS_KEY, Network, open_session
from training.quantising import Quantise

TOLERANCE = 1e-3
"""Of the largest output, or of 1 if all are smaller."""
BYTE_TOLERANCE = 0.25

Example = Sequence[torch.Tensor]
"""One tensor for each input, in order. The second axis holds the named channels."""


class ExportError(Exception):
    """The ONNX file does not match the module."""


def export(
    module: torch.nn.Module, path: Path, inputs: InputNames, examples: Sequence[Example]
) -> float:
    """Write `module` to `path`, and return the largest difference between the two on `examples`.

    Every axis but the channels may have any size. The first example is traced, and none of its
    other axes may have size 1. Give at least one more of other sizes, to show that they are free.
    Nothing is written unless all agree. `manifest.write_entry` then lists the file. The module is
    left in evaluation mode.
    """
    if len({example[0].shape for example in examples}) < 2:
        raise ValueError("The parity check needs examples of at least two sizes.")
    for (name, channels), tensor in zip(inputs.items(), examples[0], strict=True):
        if tensor.shape[1] != len(channels):
            raise ValueError(f"{name} has {tensor.shape[1]} channels, but {len(channels)} names.")
    model = _traced(module.eval(), inputs, examples[0]).SerializeToString()
    difference = largest_difference(module, model, inputs, examples)
    return _write_if_faithful(path, model, difference, TOLERANCE)


def export_in_bytes(
    module: torch.nn.Module,
    path: Path,
    inputs: InputNames,
    examples: Sequence[Example],
    quantise: Quantise,
) -> float:
    """As `export`, with weights of 8-bit integers: smaller, and two or three times as quick."""
    with TemporaryDirectory() as scratch:
        exact, small = Path(scratch, "exact.onnx"), Path(scratch, "small.onnx")
        export(module, exact, inputs, examples)
        folded = optimizer.optimize(
            onnx.load(exact), input_size_limit=2**30, output_size_limit=2**30
        )
        quantise(folded, small)
        model = _without_notes(onnx.load(small), inputs).SerializeToString()
    difference = largest_difference(module, model, inputs, examples)
    return _write_if_faithful(path, model, difference, BYTE_TOLERANCE)


def _write_if_faithful(path: Path, model: bytes, difference: float, tolerance: float) -> float:
    if not difference <= tolerance:
        raise ExportError(f"{path.name} would differ from its module by {difference:.2g}.")
    path.write_bytes(model)
    return difference


def largest_difference(
    module: torch.nn.Module, model: bytes, inputs: InputNames, examples: Sequence[Example]
) -> float:
    """Between the outputs of the module and of the ONNX `model`, as a share like `TOLERANCE`."""
    network, differences = Network(open_session(model, threads=1)), []
    for example in examples:
        with torch.no_grad():
            expected = module(*example).numpy()
        found = network(**{name: x.numpy() for name, x in zip(inputs, example, strict=True)})
        if found.shape != expected.shape:
            raise ExportError(f"The export gives {found.shape}, and the module {expected.shape}.")
        differences.append(np.abs(found - expected).max() / max(np.abs(expected).max(), 1))
    return float(np.max(differences))


def _traced(module: torch.nn.Module, inputs: InputNames, example: Example) -> onnx.ModelProto:
    free = torch.export.Dim.DYNAMIC
    program = torch.onnx.export(
        module,
        tuple(example),
        input_names=list(inputs),
        dynamic_shapes=[{axis: free for axis in range(x.ndim) if axis != 1} for x in example],
        optimize=False,  # It would merge and rename weights. ONNX Runtime optimises as it loads.
        verbose=False,
    )
    return _without_notes(program.model_proto, inputs)


def _without_notes(model: onnx.ModelProto, inputs: InputNames) -> onnx.ModelProto:
    graph = model.graph
    # The exporter's notes name the files of the machine that it ran on.
    del graph.value_info[:]
    nodes = [*graph.node, *(node for function in model.functions for node in function.node)]
    for part in (graph, *nodes, *graph.input, *graph.output, *graph.initializer):
        del part.metadata_props[:]
    onnx.helper.set_model_props(model, {INPUTS_KEY: json.dumps(dict(inputs))})
    return model
